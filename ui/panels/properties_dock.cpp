#include "ui/panels/properties_dock.h"

#include "core/session/workspace.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

/// Pasted text can bring any kind of line break, even into a one-line field.
QStringList splitIntoLines(const QString& text)
{
    return text.isEmpty() ? QStringList() : text.split(QRegularExpression(u"\\R"_s));
}

} // namespace

PropertiesDock::PropertiesDock(Context& context)
    : m_context(context)
    , m_name(new QLineEdit)
    , m_author(new QLineEdit)
    , m_comments(new QPlainTextEdit)
    , m_dock(context.bars.addSpareDock("view.properties", tr("Properties"), {Qt::ALT | Qt::Key_Return},
                                       Qt::RightDockWidgetArea, makePanel()))
{
    connectLine(m_name, &Metadata::name, Session::Field::Name);
    connectLine(m_author, &Metadata::author, Session::Field::Author);
    connect(m_comments, &QPlainTextEdit::textChanged, this, &PropertiesDock::takeComments);

    connect(&context.workspace, &Workspace::currentChanged, this, [this] { m_shown.reset(); });
    context.cells.govern(m_dock->widget());
    context.workspace.watch(Change::State | Change::Work, this, &PropertiesDock::refresh);
    connect(m_dock, &QDockWidget::visibilityChanged, this, &PropertiesDock::refresh);
}

QWidget* PropertiesDock::makePanel()
{
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(10, 2, 10, 10);
    column->setSpacing(4);
    const auto addField = [column](const char* name, const QString& caption, QWidget* field) {
        auto* label = new QLabel(caption);
        label->setProperty("muted", true);
        field->setObjectName(name);
        field->setAccessibleName(caption);
        column->addSpacing(4);
        column->addWidget(label);
        column->addWidget(field);
    };
    addField("patternName", tr("Name"), m_name);
    addField("patternAuthor", tr("Author"), m_author);
    addField("patternComments", tr("Comments"), m_comments);
    m_author->setPlaceholderText(tr("Who found or built it"));
    m_comments->setPlaceholderText(tr("Notes that are saved with the pattern"));
    m_comments->setTabChangesFocus(true);
    panel->setFocusProxy(m_name);
    return panel;
}

void PropertiesDock::connectLine(QLineEdit* field, std::string Metadata::* text, Session::Field which)
{
    connect(field, &QLineEdit::textEdited, this, [this, text, which](const QString& typed) {
        if (!m_shown)
            return;
        (*m_shown).*text = splitIntoLines(typed).join(u' ').trimmed().toStdString();
        m_context.cells.document().setMetadata(which, *m_shown);
    });
}

void PropertiesDock::takeComments()
{
    if (!m_shown)
        return;
    m_shown->comments.clear();
    for (const QString& line : splitIntoLines(m_comments->toPlainText()))
        m_shown->comments.push_back(line.toStdString());
    m_context.cells.document().setMetadata(Session::Field::Comments, *m_shown);
}

void PropertiesDock::refresh()
{
    const Document& document = m_context.cells.document();
    const Metadata& metadata = document.state().metadata;
    // While requests wait, the fields may be ahead of the document.
    if (m_dock->isHidden() || (m_shown && (!document.isSettled() || *m_shown == metadata)))
        return;

    m_shown.reset();
    m_name->setText(QString::fromStdString(metadata.name));
    m_name->setCursorPosition(0);
    m_author->setText(QString::fromStdString(metadata.author));
    m_author->setCursorPosition(0);
    QStringList lines;
    for (const std::string& comment : metadata.comments)
        lines << QString::fromStdString(comment);
    m_comments->setPlainText(lines.join(u'\n'));
    m_shown = metadata;
}

} // namespace vivarium
