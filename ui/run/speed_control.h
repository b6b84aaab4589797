#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>
#include <map>

class QLabel;
class QSlider;

namespace vivarium {

class Document;
class PlayableDocument;

/// The speed slider. It holds for every document but those whose file sets a speed, which keep their own.
class SpeedControl : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SpeedControl)

public:
    explicit SpeedControl(Context& context);

    /// The nearest notch, which the document then keeps as its own.
    void setOwnSpeed(const Document& document, double stepsPerSecond);

private:
    void followFile(Document* document);
    void choose(int notch);
    [[nodiscard]] int notchOf(const PlayableDocument& document) const;
    void applySpeed();

    Context& m_context;
    QSlider* m_slider;
    QLabel* m_label;
    int m_sharedNotch;
    std::map<const QObject*, int> m_ownNotches;
};

} // namespace vivarium
