#pragma once

#include "core/pattern/transform.h"
#include "core/rules/pattern_file.h"
#include "ui/shell/context.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace vivarium {

class Opener;

/// Holds a pattern and shows its picture. Buttons fill it from the selection, the library or the clipboard.
class PatternWell : public QWidget {
    Q_OBJECT

public:
    PatternWell(Context& context, Opener& opener, const QString& heading);

    /// Adds buttons that turn and flip the pattern.
    void offerTurns();
    /// With nothing selected, it only tells the user so.
    void takeSelection();

    [[nodiscard]] const std::optional<World>& world() const { return m_world; }

signals:
    void changed();

private:
    void chooseFromLibrary();
    void takeClipboard();
    void turn(Orientation orientation);
    void hold(const PatternFile& file, const QString& source);
    void showPicture();

    Context& m_context;
    Opener& m_opener;
    QLabel* m_picture;
    QLabel* m_name;
    QHBoxLayout* m_headingRow;
    std::optional<World> m_world;
};

} // namespace vivarium
