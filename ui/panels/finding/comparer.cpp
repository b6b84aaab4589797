#include "ui/panels/finding/comparer.h"

#include "core/formats/formats.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/files/file_dialogs.h"
#include "ui/panels/analysis/highlights.h"
#include "ui/panels/finding/lookout.h"
#include "ui/panels/finding/place_list.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace vivarium {

using namespace Qt::StringLiterals;

Comparer::Comparer(Context& context, QMenu& menu)
    : m_context(context)
    , m_choice(new QComboBox)
    , m_aligns(new QCheckBox(tr("Align automatically")))
    , m_summary(makeHeading({}))
    , m_detail(makeHint())
{
    CellAccess& cells = context.cells;
    QAction* open = cells.add({"compare.compare", tr("&Compare"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
                              [this] { m_lookout->open(); });
    QAction* next = cells.add({"compare.next", tr("Next &Difference"), {Qt::Key_F7}}, [this] { step(true); });
    QAction* previous =
        cells.add({"compare.previous", tr("Pre&vious Difference"), {Qt::SHIFT | Qt::Key_F7}}, [this] { step(false); });
    menu.addSeparator();
    menu.addActions({open, next, previous});

    m_choice->setAccessibleName(tr("Compare with"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_aligns->setChecked(true);
    m_summary->setObjectName("compareSummary");
    m_summary->setWordWrap(true);
    m_list = new PlaceList(context.canvas, tr("Differences"), {tr("Size")}, *previous, *next);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeHeading(tr("Compare with")), m_choice, m_aligns, m_summary, m_detail})
        column->addWidget(widget);
    for (int kind = 0; kind < 3; ++kind) {
        m_legends.push_back({new QLabel, makeLabel({}), Stencil(context.canvas)});
        column->addLayout(makeRow({m_legends.back().swatch, m_legends.back().text}));
    }
    column->addWidget(m_list, 1);
    cells.govern(panel);
    m_lookout = new Lookout(
        context, *context.bars.addSpareDock("view.compare", tr("Comparison"), {}, Qt::RightDockWidgetArea, panel));
    m_lookout->setParent(this);

    connect(m_lookout, &Lookout::due, this, &Comparer::compare);
    connect(m_lookout, &Lookout::lost, this, [this](bool isRunning) {
        m_stepWhenFound.reset();
        showNothing(isRunning ? tr("Pause to see the differences") : QString());
    });
    connect(m_choice, &QComboBox::activated, this, &Comparer::choose);
    connect(m_aligns, &QCheckBox::toggled, m_lookout, &Lookout::lookAgain);
    connect(&context.workspace, &Workspace::tabsChanged, this, &Comparer::listChoices);
    connect(&context.workspace, &Workspace::closed, this, &Comparer::listChoices);
    context.workspace.watch(Change::File, this, &Comparer::listChoices);
    context.workspace.forEach<Document>(this, [this](Document* document) {
        connect(document, &Document::changed, this, [this, document](Changes what) {
            if (document == m_other.tab && what.testFlag(Change::State))
                m_lookout->lookAgain();
        });
    });
    connect(&context.canvas, &Canvas::lookChanged, this, &Comparer::showColours);
    context.canvas.addOverlay([this](QPainter& painter) { paint(painter); });
    showColours();
    listChoices();
}

void Comparer::listChoices()
{
    Document* current = &m_context.cells.document();
    const Other before = m_other;
    // Going to the other tab of the two turns the comparison round.
    if (m_other.tab == current)
        m_other.tab = m_subject;
    m_subject = current;

    m_choice->clear();
    m_choices.clear();
    const auto add = [this](const QString& text, const Other& other) {
        m_choice->addItem(text);
        m_choices << other;
    };
    if (!current->fileName().isEmpty())
        add(tr("This tab's file, as saved"), {});
    for (Document* document : m_context.workspace.cellDocuments()) {
        if (document != current)
            add(tr("Tab: %1").arg(document->title()), {.tab = document});
    }
    if (!m_other.fileName.isEmpty())
        add(tr("File: %1").arg(QFileInfo(m_other.fileName).fileName()), m_other);
    m_isChosen = m_isChosen && m_choices.contains(m_other);
    if (!m_isChosen)
        m_other = m_choices.value(0);
    m_choice->addItem(tr("Another File…"));
    m_choice->setCurrentIndex(static_cast<int>(m_choices.indexOf(m_other)));

    const bool hasFileChanged =
        m_file && (m_file->fileName != otherFileName() || m_file->stamp != FileStamp::of(toPath(m_file->fileName)));
    if (hasFileChanged)
        m_file.reset();
    if (m_other != before || hasFileChanged || !m_comparison)
        m_lookout->lookAgain();
}

void Comparer::choose(int index)
{
    const auto take = [this](const Other& other) {
        m_other = other;
        m_isChosen = true;
        showNothing({});
        listChoices();
        m_lookout->open();
    };
    if (index < m_choices.size()) {
        take(Other(m_choices[index]));
        return;
    }
    m_choice->setCurrentIndex(static_cast<int>(m_choices.indexOf(m_other)));
    chooseFilesToOpen(m_context, [take](const QStringList& names) { take({.fileName = names.value(0)}); });
}

QString Comparer::otherFileName() const
{
    if (m_other.tab)
        return {};
    return m_other.fileName.isEmpty() ? m_context.cells.document().fileName() : m_other.fileName;
}

void Comparer::step(bool isForwards)
{
    if (m_lookout->isAnswered() && m_comparison) {
        m_list->step(isForwards);
        return;
    }
    m_lookout->open();
    if (!m_choices.isEmpty())
        m_stepWhenFound = isForwards;
}

void Comparer::compare(const World& world)
{
    const QString fileName = otherFileName();
    if (!m_other.tab && fileName.isEmpty()) {
        showNothing(tr("Nothing to compare with"), tr("Save this tab, open another, or choose a file above."));
        return;
    }
    // Only cells that stand still can be compared. The pause brings a change, and so another look.
    if (m_other.tab && m_other.tab->isRunning())
        m_other.tab->pause();
    if (!m_comparison)
        showNothing(tr("Comparing…"));
    const World ofTab = m_other.tab ? m_other.tab->state().world : World();
    const auto work = [world, ofTab, fileName, known = m_file,
                       aligns = m_aligns->isChecked()](const Job& job) -> Result<Outcome> {
        std::optional<ReadFile> file = fileName.isEmpty() ? std::nullopt : known;
        const FileStamp stamp = FileStamp::of(toPath(fileName));
        if (!fileName.isEmpty() && (!file || file->fileName != fileName || file->stamp != stamp)) {
            const Result<LoadedFile> loaded = readPatternFile(toPath(fileName), {.job = job});
            if (!loaded)
                return std::unexpected(loaded.error());
            file = {fileName, stamp, loaded->file.world};
        }
        const World& there = file ? file->world : ofTab;
        const Result<Comparison> comparison = compareWorlds(world, there, aligns, job);
        if (!comparison)
            return std::unexpected(comparison.error());
        return Outcome{*comparison, world, there, file};
    };
    m_lookout->run(tr("Comparing"), work, [this](const Result<Outcome>& outcome) { showOutcome(outcome); });
}

void Comparer::showOutcome(const Result<Outcome>& outcome)
{
    const std::optional<bool> step = std::exchange(m_stepWhenFound, std::nullopt);
    if (!outcome) {
        const bool isCancelled = outcome.error().code == ErrorCode::Cancelled;
        showNothing(isCancelled ? tr("Cancelled") : tr("Cannot compare"),
                    isCancelled ? QString() : toText(outcome.error()));
        return;
    }
    const auto& [comparison, here, there, file] = *outcome;
    m_file = file;
    m_comparison = comparison;
    m_grid = here.rule.topology();
    m_summary->setText(comparison.isSame() ? tr("The cells are the same") : tr("The cells differ"));

    QStringList details;
    if (const auto [x, y] = comparison.shift; x != 0 || y != 0)
        details << tr("Aligned by moving the other by %1 in x and %2 in y.")
                       .arg(formatNumber(toBig(x)), formatNumber(toBig(y)));
    if (there.generation != here.generation)
        details << tr("The other is at generation %1.").arg(formatNumber(there.generation));
    if (there.rule.text() != here.rule.text())
        details << tr("The other has the rule %1.").arg(QString::fromStdString(there.rule.text()).left(40));
    if (comparison.hasMorePlaces)
        details << tr("Only the first %1 are listed.").arg(formatNumber(toBigUnsigned(comparison.places.size())));
    m_detail->setText(details.join(u' '));
    m_detail->setVisible(!details.isEmpty());

    const std::array texts{tr("Only here: %1"), tr("Only in the other: %1"), tr("In different states: %1")};
    const std::array cells{comparison.onlyHere, comparison.onlyThere, comparison.changed};
    for (std::size_t kind = 0; kind < cells.size(); ++kind) {
        Legend& legend = m_legends[kind];
        legend.text->setText(texts[kind].arg(formatNumber(cells[kind].population())));
        legend.cells.setPattern(cells[kind]);
        for (QLabel* label : {legend.swatch, legend.text})
            label->setVisible(kind == 2 ? !cells[kind].isEmpty() : !comparison.isSame());
    }
    m_list->setPlaces(comparison.places, m_grid, [places = comparison.places](int row, int) {
        return u"%1 × %2"_s.arg(formatNumber(toBig(places[row].width)), formatNumber(toBig(places[row].height)));
    });
    if (step)
        m_list->step(*step);
    m_context.canvas.updateOverlay();
}

void Comparer::showNothing(const QString& summary, const QString& detail)
{
    m_comparison.reset();
    m_list->clear();
    m_summary->setText(summary);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    for (Legend& legend : m_legends) {
        legend.swatch->hide();
        legend.text->hide();
        legend.cells.setPattern({});
    }
}

void Comparer::showColours()
{
    for (std::size_t kind = 0; kind < m_legends.size(); ++kind) {
        QPixmap swatch(12, 12);
        swatch.fill(colourOf(kind));
        m_legends[kind].swatch->setPixmap(swatch);
    }
}

QColor Comparer::colourOf(std::size_t legend) const
{
    // Green and magenta stay apart for most people who are colour-blind.
    constexpr std::array<QRgb, 3> onDark{0x3CF06E, 0xFF46C8, 0xFFFFFF};
    constexpr std::array<QRgb, 3> onLight{0x00A03C, 0xDC0096, 0x000000};
    return (m_context.canvas.look().isOnLight() ? onLight : onDark)[legend];
}

void Comparer::paint(QPainter& painter)
{
    if (!m_comparison || !m_lookout->isAnswered())
        return;
    m_legends[0].cells.paintFill(painter, colourOf(0));
    m_legends[1].cells.paintFill(painter, colourOf(1));
    // A mark leaves the cell's present state in sight.
    m_legends[2].cells.paintMarks(painter, colourOf(2), false);
    // Zoomed out, a single cell would be missed. Many rings would only hide the colours.
    constexpr std::size_t mostRings = 200;
    if (m_comparison->places.size() <= mostRings)
        paintHighlights(painter, m_context.canvas, m_comparison->places, m_grid);
    m_list->paintCurrent(painter);
}

} // namespace vivarium
