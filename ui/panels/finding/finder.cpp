#include "ui/panels/finding/finder.h"

#include "core/editing/finding/find.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/analysis/highlights.h"
#include "ui/panels/finding/lookout.h"
#include "ui/panels/finding/pattern_well.h"
#include "ui/panels/finding/place_list.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace vivarium {

namespace {

constexpr std::size_t mostMatchesInList = 100'000;
constexpr std::size_t mostMatchRings = 4000;

} // namespace

Finder::Finder(Context& context, Opener& opener)
    : m_context(context)
    , m_menu(context.bars.addMenu(tr("Fi&nd")))
    , m_part(new PatternWell(context, opener, tr("Look for")))
    , m_summary(makeHeading({}))
    , m_detail(makeHint())
    , m_preview(context.canvas)
{
    CellAccess& cells = context.cells;
    QAction* find =
        cells.add({"find.find", tr("&Find Copies"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}}, [this] { open(false); });
    QAction* replace =
        cells.add({"find.replace", tr("&Replace Copies"), {Qt::CTRL | Qt::Key_H}}, [this] { open(true); });
    QAction* next = cells.add({"find.next", tr("&Next Match"), {Qt::Key_F3}}, [this] { step(true); });
    QAction* previous =
        cells.add({"find.previous", tr("&Previous Match"), {Qt::SHIFT | Qt::Key_F3}}, [this] { step(false); });
    m_menu->addActions({find, replace, next, previous});

    m_summary->setObjectName("findSummary");
    m_summary->setWordWrap(true);
    m_list = new PlaceList(context.canvas, tr("Matches"), {tr("Phase"), tr("Orientation")}, *previous, *next);
    QWidget* replaceBox = makeReplaceBox(opener);
    m_replaces = new QCheckBox(tr("Replace matches"));
    connect(m_replaces, &QCheckBox::toggled, replaceBox, &QWidget::setVisible);
    connect(m_replaces, &QCheckBox::toggled, this, &Finder::previewReplacement);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_part, m_summary, m_detail, m_list, m_replaces, replaceBox})
        column->addWidget(widget, widget == m_list ? 1 : 0);
    replaceBox->hide();
    cells.govern(panel);
    m_lookout =
        new Lookout(context, *context.bars.addSpareDock("view.find", tr("Find"), {}, Qt::RightDockWidgetArea, panel));
    m_lookout->setParent(this);

    connect(m_lookout, &Lookout::due, this, &Finder::search);
    connect(m_lookout, &Lookout::lost, this, [this](bool isRunning) {
        m_stepWhenFound.reset();
        if (m_part->world())
            showNothing(isRunning ? tr("Pause to see the matches") : QString());
    });
    connect(m_part, &PatternWell::changed, this, [this] {
        showNothing({});
        m_lookout->open();
    });
    connect(m_list, &PlaceList::currentChanged, this, &Finder::previewReplacement);
    context.canvas.addOverlay([this](QPainter& painter) { paint(painter); });
    showNothing({}, tr("Choose a pattern. Each copy that no other live cell touches is found, in every orientation "
                       "and phase."));
}

QWidget* Finder::makeReplaceBox(Opener& opener)
{
    m_replacement = new PatternWell(m_context, opener, tr("Replace with"));
    m_replacement->offerTurns();
    connect(m_replacement, &PatternWell::changed, this, [this] {
        // The preview needs a match to show on.
        if (m_list->currentRow() < 0)
            m_list->step(true);
        previewReplacement();
    });

    constexpr int farthest = 1'000'000;
    m_offset = {makeNumberBox(tr("Offset in x"), -farthest, farthest),
                makeNumberBox(tr("Offset in y"), -farthest, farthest)};
    m_replaceButtons = {new QPushButton(tr("Replace")), new QPushButton(tr("Replace All"))};
    auto* offsets = new QHBoxLayout;
    offsets->addWidget(makeLabel(tr("Offset:")));
    auto* buttons = new QHBoxLayout;
    for (std::size_t i = 0; i < 2; ++i) {
        connect(m_offset[i], &QSpinBox::valueChanged, this, &Finder::previewReplacement);
        offsets->addWidget(m_offset[i], 1);
        connect(m_replaceButtons[i], &QPushButton::clicked, this, [this, i] { replace(i == 1); });
        buttons->addWidget(m_replaceButtons[i]);
    }

    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->addWidget(m_replacement);
    column->addLayout(offsets);
    column->addLayout(buttons);
    return box;
}

void Finder::open(bool replaces)
{
    if (replaces)
        m_replaces->setChecked(true);
    m_lookout->open();
    // Once there is a pattern to find, what is selected may well be its replacement.
    if (!replaces || !m_part->world()) {
        m_context.cells.document().inspect([this](const DocumentState& state) {
            if (!state.selection.isEmpty())
                m_part->takeSelection();
        });
    }
}

void Finder::step(bool isForwards)
{
    if (m_lookout->isAnswered() && m_found) {
        m_list->step(isForwards);
        return;
    }
    m_lookout->open();
    if (m_part->world())
        m_stepWhenFound = isForwards;
}

void Finder::search(const World& world)
{
    if (!m_part->world())
        return;
    if (!m_found)
        showNothing(tr("Searching…"));
    const auto work = [world, part = *m_part->world()](const Job& job) -> Result<Found> {
        const Result<Matches> matches = findCopies(world, part, job);
        if (!matches)
            return std::unexpected(matches.error());
        return Found{*matches, matches->list(mostMatchesInList)};
    };
    m_lookout->run(tr("Finding copies"), work, [this](const Result<Found>& found) { showFound(found); });
}

void Finder::showFound(const Result<Found>& found)
{
    const std::optional<bool> step = std::exchange(m_stepWhenFound, std::nullopt);
    if (!found) {
        const bool isCancelled = found.error().code == ErrorCode::Cancelled;
        showNothing(isCancelled ? tr("Cancelled") : tr("Cannot search"),
                    isCancelled ? QString() : toText(found.error()));
        return;
    }
    m_found = std::make_shared<const Found>(*found);
    const auto& [matches, listed] = *m_found;
    m_summary->setText(listed.empty() ? tr("No matches") : tr("Matches: %1").arg(formatNumber(matches.count())));
    QStringList details;
    if (const int period = matches.sought().period; period != 1) {
        details << (period == 0 ? tr("It was not seen to repeat, so only this phase counts.")
                                : tr("All %1 phases count.").arg(formatNumber(period)));
    }
    if (matches.count() > toBigUnsigned(listed.size()))
        details << tr("Only the first %1 are listed.").arg(formatNumber(toBigUnsigned(listed.size())));
    m_detail->setText(details.join(u' '));
    m_detail->setVisible(!details.isEmpty());

    std::vector<Rect> places;
    places.reserve(listed.size());
    for (const Match& match : listed)
        places.push_back(match.box);
    m_list->setPlaces(std::move(places), matches.world().rule.topology(), [shown = m_found](int row, int column) {
        const Guise& guise = shown->matches.guiseOf(shown->listed[row]);
        return column == 0 ? formatNumber(guise.phase) : toText(guise.pose.text());
    });
    if (step)
        m_list->step(*step);
    previewReplacement();
}

void Finder::showNothing(const QString& summary, const QString& detail)
{
    m_found.reset();
    m_list->clear();
    m_summary->setText(summary);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    previewReplacement();
}

std::optional<Replacement> Finder::replacement() const
{
    if (!m_replaces->isChecked() || !m_replacement->world() || !m_found || m_found->listed.empty())
        return std::nullopt;
    return Replacement{*m_replacement->world(), true, {m_offset[0]->value(), m_offset[1]->value()}};
}

void Finder::replace(bool replacesAll)
{
    Document& document = m_context.cells.document();
    const std::optional<Replacement> with = replacement();
    if (!with || !m_lookout->isAnswered() || !document.isSettled())
        return;
    // As in a text editor, the first press only shows what the second will replace.
    if (!replacesAll && m_list->currentRow() < 0) {
        m_list->step(true);
        return;
    }
    const auto only = replacesAll ? std::nullopt : std::optional(m_found->listed[m_list->currentRow()]);
    document.edit(replacesAll ? tr("Replace All") : tr("Replace"),
                  [found = m_found, only, with = *with](DocumentState state, const Job& job) {
                      return replaced(std::move(state), found->matches, only, with, job);
                  });
    if (only) {
        document.inspect([this, &document, before = m_found](const DocumentState& state) {
            if (&document == &m_context.cells.document() && state.world != before->matches.world())
                step(true);
        });
    }
}

void Finder::previewReplacement()
{
    m_previewer.cancel();
    m_preview.setPattern({});
    m_context.canvas.updateOverlay();
    const std::optional<Replacement> with = replacement();
    for (QPushButton* button : m_replaceButtons)
        button->setEnabled(with.has_value());
    if (!with || m_list->currentRow() < 0)
        return;
    m_previewer.run(
        [found = m_found, row = m_list->currentRow(), with = *with](const Job& job) {
            return cellsReplacing(found->matches, found->listed[row], with, job).value_or(Pattern());
        },
        [this](const Pattern& cells) {
            m_preview.setPattern(cells);
            m_context.canvas.updateOverlay();
        });
}

void Finder::paint(QPainter& painter)
{
    const Canvas& canvas = m_context.canvas;
    const std::optional<Rect> view = m_found ? toRect(canvas.camera().visibleCells()) : std::nullopt;
    if (!view || !m_lookout->isAnswered())
        return;
    const std::vector<Rect> places = m_found->matches.placesIn(*view, mostMatchRings);
    // A crowd of rings would hide the cells.
    constexpr std::size_t crowd = 150;
    painter.setOpacity(places.size() > crowd ? 0.4 : 1);
    paintHighlights(painter, canvas, places, m_found->matches.world().rule.topology());
    painter.setOpacity(1);
    m_list->paintCurrent(painter);
    painter.setOpacity(0.8);
    m_preview.paintFill(painter, ghostColour(canvas));
}

} // namespace vivarium
