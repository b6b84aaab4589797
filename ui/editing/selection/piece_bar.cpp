#include "ui/editing/selection/piece_bar.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/collision_preview.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/notices.h"
#include "ui/shell/number_box.h"
#include "ui/shell/plain_text.h"
#include "ui/shell/prompt.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

PieceBar::PieceBar(Context& context, SelectionEditor& editor, CollisionPreview& preview)
    : m_context(context)
    , m_editor(editor)
    , m_preview(preview)
    , m_bar(new QFrame(&context.canvas))
    , m_controls(new QWidget)
    , m_rows(new QHBoxLayout(m_controls))
    , m_position(new QWidget)
    , m_mode(new QComboBox)
    , m_outcome(new QLabel)
    , m_hint(new QLabel)
{
    m_bar->setObjectName("pieceBar");
    m_bar->setAccessibleName(tr("Selection"));
    // A click on the bar must not reach the cells under it.
    m_bar->setAttribute(Qt::WA_NoMousePropagation);
    m_bar->setCursor(Qt::ArrowCursor);
    m_bar->hide();
    auto* column = new QVBoxLayout(m_bar);
    column->setContentsMargins(8, 6, 8, 5);
    column->setSpacing(4);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    m_rows->setContentsMargins({});
    m_rows->setSpacing(3);
    auto* row = new QHBoxLayout;
    m_rows->addLayout(row);
    addPosition(*column);
    column->addWidget(m_controls);
    column->addWidget(m_hint);

    for (const QString& id :
         {u"selection.flipX"_s, u"selection.flipY"_s, u"selection.rotateLeft"_s, u"selection.rotateRight"_s})
        addButton(*row, id);
    m_phase = addNumber(*row, tr("Phase: the generations by which the piece has been advanced, or wound back"), -99'999,
                        99'999);
    m_phase->setObjectName("phase");
    m_phase->setPrefix(tr("Phase "));
    connect(m_phase, &QSpinBox::valueChanged, &editor, &SelectionEditor::setPhase);

    for (const QString& id : {u"selection.shrink"_s, u"edit.copy"_s, u"selection.clearInside"_s})
        m_forSelection << addButton(*row, id);

    m_mode->setObjectName("pasteMode");
    m_mode->setAccessibleName(tr("Paste mode"));
    m_mode->setToolTip(m_mode->accessibleName());
    m_mode->setFocusPolicy(Qt::TabFocus);
    m_mode->addItems({tr("OR"), tr("XOR"), tr("Overwrite")});
    connect(m_mode, &QComboBox::activated, this, [this](int mode) { m_editor.setMode(static_cast<PasteMode>(mode)); });
    m_mode->installEventFilter(this);
    row->addWidget(m_mode);
    row->addStretch();

    row = new QHBoxLayout;
    m_rows->addLayout(row);
    m_forPiece << m_mode << addButton(*row, u"selection.preview"_s);
    m_distance =
        addNumber(*row, tr("How many generations the preview looks ahead"), 1, CollisionPreview::maxGenerations);
    m_distance->setObjectName("previewDistance");
    m_distance->setPrefix(tr("Preview +"));
    connect(m_distance, &QSpinBox::valueChanged, &preview, &CollisionPreview::setGenerations);
    m_outcome->setObjectName("previewOutcome");
    m_outcome->setMaximumWidth(20 * m_outcome->fontMetrics().averageCharWidth());
    row->addWidget(m_outcome);
    row->addStretch();
    addButton(*row, u"selection.escape"_s);
    m_forPiece << m_distance << m_outcome << addButton(*row, u"selection.commit"_s);

    for (QLabel* label : {m_outcome, m_hint}) {
        label->setTextFormat(Qt::PlainText);
        label->setProperty("muted", true);
    }
    m_hint->setIndent(4);
    QWidget::setTabOrder(&context.canvas, m_corner);
    QWidget::setTabOrder(m_corner, m_offset);
    QWidget::setTabOrder(m_offset, m_phase);
    QWidget::setTabOrder(m_phase, m_mode);
    QWidget::setTabOrder(m_mode, m_distance);

    context.canvas.installEventFilter(this);
    // What is still being typed would go to the next tab's piece.
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        m_corner->setModified(false);
        m_offset->setModified(false);
        m_phase->setValue(m_phase->value());
    });
    connect(&editor, &SelectionEditor::changed, this, &PieceBar::refresh);
    connect(&editor, &SelectionEditor::steered, this, [this] { m_keepsPieceInSight = true; });
    connect(&context.canvas, &Canvas::toolChanged, this, &PieceBar::refresh);
    connect(&preview, &CollisionPreview::changed, this, &PieceBar::refresh);
}

bool PieceBar::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_context.canvas) {
        if (event->type() == QEvent::Resize)
            arrange();
        return false;
    }
    // Enter and Esc end the typing, and give the keys back to the piece.
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        return false;
    if (auto* line = qobject_cast<QLineEdit*>(watched); line != nullptr && key == Qt::Key_Escape)
        line->setModified(false);
    if (auto* number = qobject_cast<QSpinBox*>(watched); number != nullptr && key == Qt::Key_Escape)
        number->setValue(number->value());
    else if (number != nullptr && !number->hasAcceptableInput())
        return false;
    m_context.canvas.setFocus();
    showPosition();
    return true;
}

QWidget* PieceBar::addButton(QBoxLayout& row, const QString& id)
{
    auto* button = new QToolButton;
    button->setDefaultAction(m_context.actions.action(id));
    button->setProperty("worded", button->icon().isNull());
    if (!button->icon().isNull())
        button->setAccessibleName(button->text());
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    // This takes in a number that is being typed.
    connect(button, &QToolButton::pressed, this, [this] { m_context.canvas.setFocus(); });
    row.addWidget(button);
    return button;
}

QSpinBox* PieceBar::addNumber(QBoxLayout& row, const QString& name, int lowest, int highest)
{
    QSpinBox* number = makeNumberBox(name, lowest, highest);
    number->setToolTip(name);
    number->installEventFilter(this);
    row.addWidget(number);
    return number;
}

QLineEdit* PieceBar::addCoordinates(QBoxLayout& row, const QString& caption, const QString& name,
                                    void (SelectionEditor::*set)(Point))
{
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setToolTip(name);
    line->setFixedWidth(18 * line->fontMetrics().averageCharWidth());
    line->installEventFilter(this);
    connect(line, &QLineEdit::editingFinished, this, [this, line, set] {
        if (!line->isModified())
            return;
        line->setModified(false);
        const std::optional<BigPoint> typed = parseCoordinates(line->text());
        if (const std::optional<Point> cell = typed ? toPoint(*typed) : std::nullopt)
            (m_editor.*set)(*cell);
        else
            m_context.notices.post(Notices::Level::Info,
                                   tr("The piece was not moved. Type two whole numbers, such as 12, -5."));
    });
    row.addWidget(makeLabel(caption, "muted"));
    row.addWidget(line);
    return line;
}

void PieceBar::addPosition(QBoxLayout& column)
{
    auto* row = new QHBoxLayout(m_position);
    row->setContentsMargins(4, 0, 0, 0);
    m_corner = addCoordinates(*row, tr("Position"), tr("Position: x and y of the top left corner"),
                              &SelectionEditor::setCorner);
    m_corner->setObjectName("piecePosition");
    m_offset = addCoordinates(*row, tr("Offset"), tr("Offset: x and y from where the piece was lifted"),
                              &SelectionEditor::setOffset);
    m_offset->setObjectName("pieceOffset");
    row->addStretch();
    column.addWidget(m_position);
    m_context.bars.add(MenuSection::SelectionMoves,
                       {m_context.cells.add({"selection.typePosition", tr("Move to a Position"), {Qt::Key_E}}, [this] {
                           if (m_corner->isVisible()) {
                               m_corner->setFocus();
                               m_corner->selectAll();
                           } else {
                               m_context.notices.post(Notices::Level::Info, tr("Select some cells first."));
                           }
                       })});
}

void PieceBar::showPosition()
{
    const std::optional<Rect> box = m_editor.box();
    const Floating* floating = m_editor.floating();
    for (const auto& [line, value] : {std::pair(m_corner, box.value_or(Rect()).topLeft()),
                                      std::pair(m_offset, floating != nullptr ? floating->offset : Point())}) {
        if (!line->isModified() && line->text() != coordinatesText(value))
            line->setText(coordinatesText(value));
    }
    if (m_context.cells.document().isSettled() && std::exchange(m_keepsPieceInSight, false) && box &&
        !m_editor.isCarrying())
        m_context.canvas.reveal(toBigRect(*box),
                                QMarginsF(8, 8, 8, std::min(m_bar->height() + 18, m_context.canvas.height() / 2)));
}

void PieceBar::refresh()
{
    const Document& document = m_context.cells.document();
    const Floating* floating = m_editor.floating();
    const bool hasSelection =
        floating != nullptr || (!document.state().floating && !document.state().selection.isEmpty());
    if (!hasSelection && m_bar->isAncestorOf(m_bar->window()->focusWidget()))
        m_context.canvas.setFocus();
    m_controls->setVisible(hasSelection);
    m_position->setVisible(hasSelection);
    // A mere hint leaves the cells under it within reach.
    m_bar->setAttribute(Qt::WA_TransparentForMouseEvents, !hasSelection);
    for (QWidget* widget : std::as_const(m_forPiece))
        widget->setVisible(floating != nullptr);
    for (QWidget* widget : std::as_const(m_forSelection))
        widget->setVisible(floating == nullptr);

    const auto showNumber = [](QSpinBox& number, std::int64_t value) {
        const QSignalBlocker quiet(number);
        // Setting the same value would wipe what is being typed.
        if (number.value() != value)
            number.setValue(static_cast<int>(value));
    };
    if (document.isSettled())
        showNumber(*m_phase, floating != nullptr ? floating->phase.generations : 0);
    showNumber(*m_distance, m_preview.generations());
    m_mode->setCurrentIndex(std::to_underlying(m_editor.mode()));
    m_outcome->setText(m_preview.outcome());
    // Cut short, the count would be a wrong number.
    m_outcome->setMinimumWidth(
        std::clamp(m_outcome->sizeHint().width(), m_outcome->maximumWidth() / 2, m_outcome->maximumWidth()));
    m_outcome->setToolTip(asToolTip(m_preview.outcome()));
    m_hint->setText(hint());
    m_bar->setVisible(!m_hint->text().isEmpty());
    arrange();
    showPosition();
}

void PieceBar::arrange()
{
    constexpr int gap = 10;
    const QMargins margins = m_bar->layout()->contentsMargins() + m_bar->contentsMargins();
    const int sides = margins.left() + margins.right();
    const int room = m_context.canvas.width() - (2 * gap) - sides;
    const int oneRow =
        m_rows->itemAt(0)->sizeHint().width() + m_rows->spacing() + m_rows->itemAt(1)->sizeHint().width();
    m_rows->setDirection(oneRow <= room ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
    m_rows->activate();

    m_hint->setWordWrap(false);
    const bool hintFits = m_hint->sizeHint().width() <= room;
    // Where room is short, the buttons' tool tips have to name the keys.
    m_hint->setVisible(m_controls->isHidden() || (oneRow <= room && hintFits));
    const int wanted =
        std::max(m_hint->isHidden() ? 0 : m_hint->sizeHint().width(),
                 m_controls->isHidden() ? 0 : std::max(m_rows->sizeHint().width(), m_position->sizeHint().width()));
    m_hint->setWordWrap(!hintFits && !m_hint->isHidden());
    m_bar->layout()->activate();
    const int width = std::min(wanted, room) + sides;
    const int height = m_hint->wordWrap() ? m_bar->heightForWidth(width) : m_bar->sizeHint().height();
    // At the left, its first buttons stay under the pointer when it grows.
    m_bar->setGeometry(gap, m_context.canvas.height() - height - gap, width, height);
}

QString PieceBar::hint() const
{
    const Tool* tool = m_context.canvas.tool();
    if (tool == nullptr)
        return {};
    if (m_controls->isHidden())
        return tool->hint();
    const auto keyOf = [this](const char* id) { return m_context.actions.keysText(QString::fromLatin1(id)); };
    QStringList parts;
    if (m_editor.isCarrying())
        parts << tr("Click to put it down");
    else if (m_context.cells.document().isAdvancing())
        parts << tr("Arrows: pan");
    else if (m_editor.floating() != nullptr || tool->purpose() == Tool::Purpose::Selects)
        parts << tr("Drag or arrows: move");
    else
        parts << tr("Arrows: move");
    parts << tr("%1 %2: flip").arg(keyOf("selection.flipX"), keyOf("selection.flipY"))
          << tr("%1 %2: turn").arg(keyOf("selection.rotateLeft"), keyOf("selection.rotateRight"))
          << tr("%1: advance").arg(keyOf("selection.advance"));
    if (m_editor.floating() != nullptr) {
        parts << tr("%1: place").arg(keyOf("selection.commit")) << tr("%1: put back").arg(keyOf("selection.escape"));
    }
    return parts.join(u"  ·  "_s);
}

} // namespace vivarium
