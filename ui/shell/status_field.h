#pragma once

#include <QWidget>

class QStatusBar;

namespace vivarium {

/// A caption and a plain-text value in the status bar. It keeps room for `digits` digits, so that a changing figure
/// does not shake its neighbours, and it gives way in a narrow window. With no value it shows nothing.
class StatusField : public QWidget {
    Q_OBJECT

public:
    /// Adds itself after the fields that are there. `name` is its object name.
    StatusField(QStatusBar& statusBar, const char* name, QString caption, int digits);

    /// `brief`, if given, stands in for a value that does not fit.
    void setValue(const QString& value, const QString& brief = {});
    [[nodiscard]] const QString& value() const { return m_value; }
    /// What there is room for.
    [[nodiscard]] const QString& shownValue() const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int captionWidth() const;

    QString m_caption;
    QString m_value;
    QString m_brief;
    int m_digits;
};

} // namespace vivarium
