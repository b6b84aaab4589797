#include "ui/panels/finding/pattern_well.h"

#include "core/editing/placing.h"
#include "core/editing/selection.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/files/opener.h"
#include "ui/library/library_panel.h"
#include "ui/panels/analysis/tally_table.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/notices.h"
#include "ui/shell/tasks.h"
#include "ui/shell/theme/icons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace vivarium {

namespace {

constexpr int wellPictureSide = 48;

/// The library's search field keeps Esc to itself, which in a dialog has to cancel.
class LibraryChoiceDialog : public QDialog {
public:
    using QDialog::QDialog;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool cancels =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
        if (cancels)
            reject();
        return cancels;
    }
};

} // namespace

PatternWell::PatternWell(Context& context, Opener& opener, const QString& heading)
    : m_context(context)
    , m_opener(opener)
    , m_picture(new QLabel)
    , m_name(makeLabel(tr("Nothing yet"), "muted"))
    , m_headingRow(new QHBoxLayout)
{
    setAccessibleName(heading);
    m_picture->setFixedSize(wellPictureSide, wellPictureSide);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeHeading(heading));
    words->addWidget(m_name);
    m_headingRow->addWidget(m_picture);
    m_headingRow->addLayout(words, 1);

    auto* sources = new QHBoxLayout;
    for (const auto& [text, take] : {std::pair(tr("Selection"), &PatternWell::takeSelection),
                                     std::pair(tr("Library…"), &PatternWell::chooseFromLibrary),
                                     std::pair(tr("Clipboard"), &PatternWell::takeClipboard)}) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, take);
        sources->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_headingRow);
    column->addLayout(sources);

    connect(&context.canvas, &Canvas::lookChanged, this, &PatternWell::showPicture);
    showPicture();
}

void PatternWell::offerTurns()
{
    const auto add = [this](const QString& text, const char* icon, Orientation orientation) {
        auto* button = new QToolButton;
        button->setIcon(themedIcon(icon));
        button->setToolTip(text);
        button->setAccessibleName(text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, orientation] { turn(orientation); });
        m_headingRow->addWidget(button);
    };
    add(tr("Rotate Clockwise"), "rotate-right", Orientation::clockwise());
    add(tr("Flip Left to Right"), "flip-x", {.flipX = true});
}

void PatternWell::takeSelection()
{
    m_context.cells.document().inspect([this](const DocumentState& state) {
        if (state.selection.isEmpty()) {
            m_context.notices.post(Notices::Level::Info, tr("Nothing is selected."));
            return;
        }
        m_context.tasks.run(
            Tasks::Lane::Parallel, tr("Copying"), [state](const Job&) { return excerptOf(state); },
            [this](const PatternFile& file) { hold(file, tr("From the selection")); });
    });
}

void PatternWell::chooseFromLibrary()
{
    auto* dialog = new LibraryChoiceDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(accessibleName());
    auto* library = new LibraryPanel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(library, 1);
    column->addWidget(makeHint(tr("Double-click a pattern, or press Enter.")));
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(library, &LibraryPanel::patternActivated, this, [this, dialog](const PatternFile& file) {
        dialog->accept();
        hold(file, tr("From the library"));
    });
    connect(library, &LibraryPanel::fileActivated, this, [this, dialog](const QString& fileName) {
        dialog->accept();
        m_opener.readFile(fileName, [this](const LoadedFile& loaded) { hold(loaded.file, tr("From the library")); });
    });
    const QSize size = dialog->sizeHint();
    dialog->resize(QSize(size.width() * 3 / 2, size.height()).boundedTo(m_context.canvas.window()->size()));
    dialog->open();
    library->focusSearch();
    library->focusWidget()->installEventFilter(dialog);
}

void PatternWell::takeClipboard()
{
    m_opener.readText(QGuiApplication::clipboard()->text(), tr("the clipboard"),
                      [this](const LoadedFile& loaded) { hold(loaded.file, tr("From the clipboard")); });
}

void PatternWell::turn(Orientation orientation)
{
    if (!m_world)
        return;
    const Result<Pattern> cells = afterTurns(m_world->pattern, {&orientation, 1}, m_world->rule);
    if (!cells) {
        m_context.notices.post(Notices::Level::Info, toText(cells.error()));
        return;
    }
    m_world->pattern = *cells;
    showPicture();
    emit changed();
}

void PatternWell::hold(const PatternFile& file, const QString& source)
{
    const QString name = QString::fromStdString(file.metadata.name).simplified().left(80);
    m_name->setText(name.isEmpty() ? source : name);
    m_world = file.world;
    showPicture();
    emit changed();
}

void PatternWell::showPicture()
{
    const World world = m_world.value_or(World());
    m_picture->setPixmap(
        portraitOf(world.pattern, world.rule, wellPictureSide, *this, m_context.canvas.look().isLight));
}

} // namespace vivarium
