#include "ui/scripts/script_dialogs.h"

#include "ui/shell/form_parts.h"
#include "ui/shell/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextDocumentFragment>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

class ScriptDialogs {
    Q_DECLARE_TR_FUNCTIONS(ScriptDialogs)
};

using ScriptReply = script::Host::Reply;

/// A dialog's buttons have to stay on the screen.
QString dialogSized(const QString& text)
{
    constexpr int mostLines = 36;
    constexpr int mostCharacters = 3000;
    const QString kept = text.left(mostCharacters).section(u'\n', 0, mostLines - 1);
    return kept.size() < text.size() ? kept + u'…' : text;
}

QDialog* makeTextQuestion(QWidget& window, const QVariantList& values, const ScriptReply& reply)
{
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(values.value(2).toString());
    QLabel* prompt = makeLabel(dialogSized(values.value(0).toString()));
    prompt->setWordWrap(true);
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setText(values.value(1).toString());
    field->selectAll();
    field->setAccessibleName(prompt->text());
    field->setMinimumWidth(64 * field->fontMetrics().averageCharWidth());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{prompt, field, buttons})
        column->addWidget(part);
    QObject::connect(dialog, &QDialog::finished, dialog, [field, reply](int result) {
        reply(result == QDialog::Accepted ? QVariantList{field->text()} : QVariantList());
    });
    return dialog;
}

QMessageBox* makeScriptMessage(QWidget& window, const QString& text)
{
    auto* box = new QMessageBox(&window);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(dialogSized(text));
    if (box->text() != text)
        box->setDetailedText(text);
    return box;
}

QDialog* makeNote(QWidget& window, const QVariantList& values, const ScriptReply& reply)
{
    QMessageBox* box = makeScriptMessage(window, values.value(0).toString());
    box->setIcon(values.value(1).toBool() ? QMessageBox::Warning : QMessageBox::NoIcon);
    box->setDefaultButton(box->addButton(QMessageBox::Ok));
    if (values.value(2).toBool())
        box->addButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, box, [box, reply] {
        reply(box->standardButton(box->clickedButton()) == QMessageBox::Cancel ? QVariantList() : QVariantList{true});
    });
    return box;
}

QDialog* makeQuery(QWidget& window, const QVariantList& values, const ScriptReply& reply)
{
    QMessageBox* box = makeScriptMessage(window, values.value(0).toString() + u"\n\n"_s + values.value(1).toString());
    constexpr std::array roles{QMessageBox::YesRole, QMessageBox::NoRole, QMessageBox::RejectRole};
    QList<QAbstractButton*> buttons;
    for (const QVariant& label : values.mid(2, roles.size()))
        buttons << box->addButton(asLabel(label.toString()), roles.at(buttons.size()));
    box->setEscapeButton(buttons.last());
    QObject::connect(box, &QDialog::finished, box, [box, buttons, reply] {
        const qsizetype chosen = buttons.indexOf(box->clickedButton());
        reply({static_cast<int>(chosen >= 0 ? chosen : buttons.size() - 1)});
    });
    return box;
}

/// Golly writes them as "Name (*.a)|*.a;*.b|Other name|*.c".
QStringList nameFiltersOf(const QString& types)
{
    const QStringList parts = types.split(u'|', Qt::SkipEmptyParts);
    QStringList filters;
    for (qsizetype i = 0; i < parts.size(); i += 2)
        filters << u"%1 (%2)"_s.arg(parts[i].section(u'(', 0, 0).trimmed(),
                                    parts.value(i + 1, parts[i]).replace(u';', u' '));
    return filters;
}

QDialog* makeFileQuestion(QWidget& window, const script::Letter& letter, const ScriptReply& reply)
{
    const QVariantList& values = letter.values;
    auto* dialog = new QFileDialog(&window, values.value(0).toString(), values.value(2).toString());
    const bool wantsFolder = values.value(1) == u"dir"_s;
    if (wantsFolder) {
        dialog->setFileMode(QFileDialog::Directory);
    } else if (letter.topic == script::Topic::SaveDialog) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite, values.value(4).toBool());
    } else {
        dialog->setFileMode(values.value(4).toBool() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    }
    if (const QStringList filters = nameFiltersOf(values.value(1).toString()); !wantsFolder && !filters.isEmpty())
        dialog->setNameFilters(filters);
    dialog->selectFile(values.value(3).toString());
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog, wantsFolder, reply](int result) {
        const QString path = result == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString();
        reply({wantsFolder && !path.isEmpty() && !path.endsWith(u'/') ? path + u'/' : path});
    });
    return dialog;
}

QDialog* makeTextViewer(QWidget& window, const QString& title, QPlainTextEdit* text, QDialogButtonBox* buttons)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    text->setReadOnly(true);
    text->setAccessibleName(title);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->setSpacing(10);
    column->addWidget(text, 1);
    column->addWidget(buttons);
    dialog->resize(110 * dialog->fontMetrics().averageCharWidth(), 32 * dialog->fontMetrics().height());
    return dialog;
}

} // namespace

QDialog* openScriptDialog(QWidget& window, const QString& scriptName, const script::Letter& letter,
                          const ScriptReply& reply)
{
    QDialog* dialog = nullptr;
    if (letter.topic == script::Topic::GetString)
        dialog = makeTextQuestion(window, letter.values, reply);
    else if (letter.topic == script::Topic::Note)
        dialog = makeNote(window, letter.values, reply);
    else if (letter.topic == script::Topic::Query)
        dialog = makeQuery(window, letter.values, reply);
    else if (letter.topic == script::Topic::OpenDialog || letter.topic == script::Topic::SaveDialog)
        dialog = makeFileQuestion(window, letter, reply);
    else
        return nullptr;
    if (dialog->windowTitle().isEmpty())
        dialog->setWindowTitle(scriptName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

QDialog* showScriptHelp(QWidget& window, const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    const QString html = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(mostBytes)) : QString();
    auto* text =
        new QPlainTextEdit(Qt::mightBeRichText(html) ? QTextDocumentFragment::fromHtml(html).toPlainText() : html);
    QDialog* dialog =
        makeTextViewer(window, QFileInfo(path).fileName(), text, new QDialogButtonBox(QDialogButtonBox::Close));
    dialog->show();
    return dialog;
}

void askToRunScript(QWidget& window, const QString& name, const QString& text, const std::function<void()>& run)
{
    constexpr qsizetype mostCharacters = 300'000;
    auto* view = new QPlainTextEdit;
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setWordWrapMode(QTextOption::WrapAnywhere); // Nothing may hide far to the right.
    view->setPlainText(text.left(mostCharacters));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(ScriptDialogs::tr("&Run This Script"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
    QDialog* dialog = makeTextViewer(window, ScriptDialogs::tr("Run Script"), view, buttons);

    QString warning = ScriptDialogs::tr("A script can do all that you can, such as read or delete your files. Run it "
                                        "only if you trust it.");
    if (text.size() > mostCharacters)
        warning += u' ' + ScriptDialogs::tr("This one is too long to show in full.");
    auto* column = static_cast<QVBoxLayout*>(dialog->layout());
    QLabel* heading = makeHeading(ScriptDialogs::tr("Run “%1”?").arg(name.left(200)));
    heading->setWordWrap(true);
    column->insertWidget(0, heading);
    column->insertWidget(1, makeHint(warning));
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(dialog, &QDialog::accepted, dialog, run);
    dialog->open();
}

} // namespace vivarium
