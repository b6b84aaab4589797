#include "ui/shell/prompt.h"

#include "core/session/wording.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr int rememberedEntries = 12;

struct SmallDialog {
    QDialog* dialog = nullptr;
    QPushButton* accept = nullptr;
};

SmallDialog makeSmallDialog(Context& context, const QString& title, QLayout* fields, QLabel* explanation)
{
    auto* dialog = new QDialog(&context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    explanation->setFixedWidth(60 * dialog->fontMetrics().averageCharWidth());
    explanation->setMinimumHeight(2 * dialog->fontMetrics().lineSpacing());

    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(fields);
    column->addWidget(explanation);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return {dialog, buttons->button(QDialogButtonBox::Ok)};
}

std::optional<BigInt> parseSigned(QString text)
{
    const bool isNegative = text.startsWith(u'-') || text.startsWith(u'−');
    if (isNegative || text.startsWith(u'+'))
        text.remove(0, 1);
    const std::optional<BigInt> size = parseCount(withoutLocalFormat(text));
    return size && isNegative ? BigInt(-*size) : size;
}

} // namespace

void askForText(Context& context, const Prompt& prompt)
{
    const QString setting = prompt.memory != nullptr ? u"entries/"_s + QString::fromLatin1(prompt.memory) : QString();
    const QStringList earlier = setting.isEmpty() ? QStringList() : context.settings.value(setting).toStringList();

    auto* line = new QLineEdit;
    QWidget* field = line;
    if (!earlier.isEmpty()) {
        auto* box = new QComboBox;
        box->setLineEdit(line);
        box->setCompleter(nullptr); // It would turn 100 into an earlier 1000.
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItems(earlier);
        field = box;
    }
    field->setAccessibleName(prompt.title);
    QLabel* label = makeLabel(prompt.label);
    label->setBuddy(field);
    auto* fields = new QVBoxLayout;
    fields->addWidget(label);
    fields->addWidget(field);
    QLabel* explanation = makeHint();
    const SmallDialog made = makeSmallDialog(context, prompt.title, fields, explanation);
    made.accept->setText(prompt.button);

    const auto explain = [=] {
        const QString text = line->text().trimmed();
        const Prompt::Reading reading = text.isEmpty() ? std::unexpected(prompt.hint) : prompt.read(text);
        explanation->setText(reading ? reading->meaning : reading.error());
        markAsMistake(*explanation, !text.isEmpty() && !reading);
        made.accept->setEnabled(reading.has_value());
    };
    QObject::connect(line, &QLineEdit::textChanged, made.dialog, explain);
    QObject::connect(made.dialog, &QDialog::accepted, &context.window, [=, &settings = context.settings] {
        const QString text = line->text().trimmed();
        QStringList entries = QStringList{text} + earlier;
        entries.removeDuplicates();
        if (!setting.isEmpty())
            settings.setValue(setting, entries.mid(0, rememberedEntries));
        if (const Prompt::Reading reading = prompt.read(text))
            reading->act();
    });
    explain();
    field->setFocus();
    line->selectAll();
    made.dialog->open();
}

void askForNumbers(Context& context, const QString& title, const QString& hint, const QList<NumberRow>& rows,
                   std::function<void(const QList<int>&)> onAccepted)
{
    auto* form = new QFormLayout;
    QList<QSpinBox*> boxes;
    for (const NumberRow& row : rows) {
        boxes << makeNumberBox(row.label, row.lowest, row.highest);
        boxes.last()->setValue(row.value);
        form->addRow(row.label, boxes.last());
    }
    QDialog* dialog = makeSmallDialog(context, title, form, makeHint(hint)).dialog;
    QObject::connect(dialog, &QDialog::accepted, &context.window, [boxes, onAccepted = std::move(onAccepted)] {
        QList<int> values;
        for (QSpinBox* box : boxes) {
            box->interpretText();
            values << box->value();
        }
        onAccepted(values);
    });
    boxes.first()->setFocus();
    boxes.first()->selectAll();
    dialog->open();
}

std::optional<BigPoint> parseCoordinates(QString text)
{
    static const QRegularExpression filler(uR"([xyXY=:;(){}\[\]]|,\s)"_s);
    QStringList parts = text.replace(filler, u" "_s).simplified().split(u' ');
    if (parts.size() == 1)
        parts = parts.first().split(u',');
    if (parts.size() != 2)
        return std::nullopt;
    const std::optional<BigInt> x = parseSigned(parts[0]);
    const std::optional<BigInt> y = parseSigned(parts[1]);
    return x && y ? std::optional(BigPoint{*x, *y}) : std::nullopt;
}

QString coordinatesText(Point cell)
{
    return u"%1, %2"_s.arg(cell.x).arg(cell.y);
}

} // namespace vivarium
