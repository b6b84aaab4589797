#include "ui/canvas/navigation/places.h"

#include "core/editing/annotating.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/plain_text.h"

#include <QMenu>

namespace vivarium {

Places::Places(Context& context)
    : m_context(context)
{
    context.bars.add(MenuSection::ViewZoom,
                     {context.cells.add({"view.goTo", tr("Go to Coordinates…"), {Qt::Key_J}}, [this] {
                         askForText(m_context, {tr("Go to Coordinates"), tr("&Cell, label or bookmark:"),
                                                tr("Such as 120, -45, or a word from a label."), tr("Go"), "place",
                                                [this](const QString& text) { return readPlace(text); }});
                     })});

    m_menu = context.bars.addSubmenu(MenuSection::ViewZoom, tr("Bookmarks"));
    m_menu->addAction(context.cells.add({"view.addBookmark", tr("&Add Bookmark…"), {Qt::CTRL | Qt::Key_D}}, [this] {
        askForText(m_context,
                   {tr("Add Bookmark"), tr("&Name for this view:"), tr("Bookmarks are saved with the pattern."),
                    tr("Add"), nullptr, [this](const QString& text) { return readBookmarkName(text); }});
    }));
    m_next = context.cells.add({"view.nextBookmark", tr("&Next Bookmark"), {Qt::SHIFT | Qt::Key_J}},
                               [this] { goToNextBookmark(); });
    m_next->setEnabled(false);
    m_menu->addAction(m_next);
    m_removing = m_menu->addMenu(tr("&Remove Bookmark"));
    m_menu->addSeparator();
    connect(m_menu, &QMenu::aboutToShow, this, &Places::listBookmarks);
    context.workspace.watch(Change::State, this, [this] { m_next->setEnabled(!annotations().bookmarks.empty()); });
}

const Annotations& Places::annotations() const
{
    return m_context.cells.document().state().metadata.annotations;
}

Prompt::Reading Places::readPlace(const QString& text)
{
    if (const std::optional<BigPoint> cell = parseCoordinates(text))
        return Prompt::Choice{tr("The cell at x %1, y %2").arg(formatNumber(cell->x), formatNumber(cell->y)),
                              [this, cell] { goTo(*cell); }};

    // A whole name comes before a part of one, so that "gun 1" does not lead to "gun 12".
    for (const bool isWhole : {true, false}) {
        const auto matches = [&](const std::string& name) {
            const QString whole = QString::fromStdString(name);
            return isWhole ? whole.compare(text, Qt::CaseInsensitive) == 0 : whole.contains(text, Qt::CaseInsensitive);
        };
        const auto& [marks, bookmarks] = annotations();
        if (const auto found = std::ranges::find_if(bookmarks, matches, &Bookmark::name); found != bookmarks.end())
            return Prompt::Choice{tr("The bookmark “%1”").arg(QString::fromStdString(found->name).left(80)),
                                  [this, bookmark = *found] { goTo(bookmark); }};
        if (const auto found = std::ranges::find_if(marks, matches, &Mark::text); found != marks.end())
            return Prompt::Choice{tr("The label “%1”").arg(QString::fromStdString(found->text).left(80)),
                                  [this, cell = found->spots.front().cell()] { goTo(toBig(cell)); }};
    }
    return std::unexpected(tr("Those are not two whole numbers, and no label or bookmark has that text."));
}

Prompt::Reading Places::readBookmarkName(const QString& text)
{
    const Canvas& canvas = m_context.canvas;
    const std::optional<Point> centre = toPoint(canvas.camera().centre());
    if (!centre || !Spot::reaches(*centre))
        return std::unexpected(toText(tooFarToMark().error()));

    const Bookmark bookmark{scriptText(text.left(Annotations::longestText).toStdString()), *centre,
                            canvas.camera().zoom().pixelsPerCell() / canvas.devicePixelRatioF()};
    const auto add = [bookmark](Annotations& all) {
        const auto namesake = std::ranges::find(all.bookmarks, bookmark.name, &Bookmark::name);
        (namesake != all.bookmarks.end() ? *namesake : all.bookmarks.emplace_back()) = bookmark;
    };
    const bool isTaken = std::ranges::count(annotations().bookmarks, bookmark.name, &Bookmark::name) > 0;
    return Prompt::Choice{isTaken ? tr("The bookmark of that name moves here.")
                                  : tr("Bookmarks are saved with the pattern."),
                          [this, add] { m_context.cells.document().edit(edits::annotate(tr("Add Bookmark"), add)); }};
}

void Places::goTo(const BigPoint& cell)
{
    Camera camera = m_context.canvas.camera();
    camera.centreOn(cell);
    m_context.canvas.setCamera(camera);
}

void Places::goTo(const Bookmark& bookmark)
{
    Camera camera = m_context.canvas.camera();
    camera.setZoom(Zoom::nearest(std::min<double>(bookmark.pixelsPerCell, Camera::maxCellSize) *
                                 m_context.canvas.devicePixelRatioF()));
    camera.centreOn(toBig(bookmark.centre));
    m_context.canvas.setCamera(camera);
}

void Places::goToNextBookmark()
{
    if (const std::vector<Bookmark>& bookmarks = annotations().bookmarks; !bookmarks.empty())
        goTo(bookmarks[m_visited++ % bookmarks.size()]);
}

void Places::listBookmarks()
{
    qDeleteAll(std::exchange(m_listed, {}));
    for (const Bookmark& bookmark : annotations().bookmarks) {
        const QString name = asLabel(QString::fromStdString(bookmark.name).left(60));
        m_listed << m_menu->addAction(name, this, [this, bookmark] { goTo(bookmark); });
        m_listed << m_removing->addAction(name, this, [this, bookmark] {
            m_context.cells.document().edit(edits::annotate(
                tr("Remove Bookmark"), [bookmark](Annotations& all) { std::erase(all.bookmarks, bookmark); }));
        });
    }
    m_removing->setEnabled(!m_listed.isEmpty());
}

} // namespace vivarium
