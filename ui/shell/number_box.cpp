#include "ui/shell/number_box.h"

#include "core/session/wording.h"
#include "ui/shell/plain_text.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QStyle>
#include <QToolTip>

#include <cmath>
#include <optional>
#include <utility>

namespace vivarium {
namespace {

template <typename Box, typename Number>
class CheckedBox : public Box {
public:
    CheckedBox(const QString& accessibleName, Number lowest, Number highest, int decimals = 0)
        : m_decimals(decimals)
    {
        this->setAccessibleName(accessibleName);
        if constexpr (!std::is_integral_v<Number>)
            this->setDecimals(decimals);
        this->setRange(lowest, highest);
        this->setKeyboardTracking(false);
        QObject::connect(this->lineEdit(), &QLineEdit::textEdited, this, [this] { refresh(); });
        QObject::connect(this, &Box::valueChanged, this, [this] { refresh(); });
    }

    void stepBy(int steps) override
    {
        Box::stepBy(steps);
        refresh();
    }

protected:
    QValidator::State validate(QString& text, int& /*cursor*/) const override
    {
        return numberIn(text) ? QValidator::Acceptable : QValidator::Intermediate;
    }

    void fixup(QString& /*text*/) const override {}
    Number valueFromText(const QString& text) const override { return numberIn(text).value_or(this->value()); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (m_isWrong && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            explain();
        else
            Box::keyPressEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        const bool wasWrong = !numberIn(this->text());
        Box::focusOutEvent(event);
        refresh();
        if (wasWrong)
            explain();
    }

private:
    [[nodiscard]] std::optional<Number> numberIn(QString text) const
    {
        if (!text.isEmpty() && text == this->specialValueText())
            return this->minimum();
        if (text.startsWith(this->prefix()))
            text.remove(0, this->prefix().size());
        if (text.endsWith(this->suffix()))
            text.chop(this->suffix().size());
        text.replace(QLocale().negativeSign(), QStringLiteral("-"));
        bool isNumber = false;
        const double number = QByteArray::fromStdString(withoutLocalFormat(text.trimmed())).toDouble(&isNumber);
        const double stepsPerUnit = std::pow(10, m_decimals);
        const bool isExact = std::round(number * stepsPerUnit) / stepsPerUnit == number;
        if (!isNumber || !isExact || number < this->minimum() || number > this->maximum())
            return std::nullopt;
        return static_cast<Number>(number);
    }

    void refresh()
    {
        const bool isWrong = !numberIn(this->text());
        if (std::exchange(m_isWrong, isWrong) == isWrong)
            return;
        this->setProperty("mistake", isWrong);
        for (QWidget* part : std::initializer_list<QWidget*>{this, this->lineEdit()}) {
            part->style()->unpolish(part);
            part->style()->polish(part);
        }
        for (const QPointer<QAbstractButton>& button : std::exchange(m_heldButtons, {})) {
            if (button)
                button->setEnabled(true);
        }
        if (isWrong)
            holdDialog();
    }

    void holdDialog()
    {
        const QWidget* window = this->window();
        for (const auto* box : window->findChildren<QDialogButtonBox*>()) {
            for (QAbstractButton* button : box->buttons()) {
                if (button->window() == window && button->isEnabled() &&
                    box->buttonRole(button) == QDialogButtonBox::AcceptRole) {
                    button->setEnabled(false);
                    m_heldButtons << button;
                }
            }
        }
    }

    void explain()
    {
        const QString wording =
            m_decimals == 0 ? QCoreApplication::translate("NumberBox", "This takes a whole number from %L1 to %L2.")
                            : QCoreApplication::translate(
                                  "NumberBox", "This takes a number from %L1 to %L2, with up to %3 decimals.")
                                  .replace(QLatin1StringView("%3"), QString::number(m_decimals));
        QToolTip::showText(this->mapToGlobal(this->rect().bottomLeft()),
                           asToolTip(wording.arg(this->minimum()).arg(this->maximum())), this);
    }

    int m_decimals;
    bool m_isWrong = false;
    QList<QPointer<QAbstractButton>> m_heldButtons;
};

} // namespace

QSpinBox* makeNumberBox(const QString& accessibleName, int lowest, int highest)
{
    return new CheckedBox<QSpinBox, int>(accessibleName, lowest, highest);
}

QDoubleSpinBox* makeFractionBox(const QString& accessibleName, double lowest, double highest, int decimals)
{
    return new CheckedBox<QDoubleSpinBox, double>(accessibleName, lowest, highest, decimals);
}

} // namespace vivarium
