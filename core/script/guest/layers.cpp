#include "core/script/guest/layers.h"

#include "core/formats/formats.h"
#include "core/script/guest/call.h"
#include "core/session/wording.h"

namespace vivarium::script {

Layers::Layers(Link& link, const Desk& desk)
    : m_link(link)
{
    restart(desk);
}

int Layers::currentIndex() const
{
    return static_cast<int>(std::ranges::find(m_desk.layers, m_desk.currentId, &Layer::id) - m_desk.layers.begin());
}

int Layers::checkedIndex(std::int64_t index) const
{
    if (index < 0 || index >= count())
        throw Fault{Script::tr("There is no layer %1.").arg(index)};
    return static_cast<int>(index);
}

Sheet& Layers::findSheet()
{
    const int id = current().sheet;
    if (!m_closedIds.contains(m_desk.currentId) && !m_sheets.contains(id)) {
        const std::optional<QVariantList> answer = m_link.ask({Topic::Borrow, {id}});
        if (!answer)
            throw Abort();
        if (answer->isEmpty())
            m_closedIds.insert(m_desk.currentId);
        else if (const std::optional<Contents> contents = m_packer.unpack(id, answer->front().toByteArray()))
            m_sheets.try_emplace(id, *contents);
        else
            throw Fault{Script::tr("The layer cannot be read.")};
    }
    if (m_closedIds.contains(m_desk.currentId))
        throw Fault{Script::tr("The layer has been closed.")};
    m_sheet = &m_sheets.at(id);
    return *m_sheet;
}

void Layers::setCurrent(int index)
{
    m_desk.currentId = at(index).id;
    m_sheet = nullptr;
}

void Layers::add(const QString& name, const std::optional<Contents>& contents)
{
    if (count() >= m_desk.maxLayers)
        throw Fault{Script::tr("There can be no more than %1 layers.").arg(m_desk.maxLayers)};
    Layer layer = current();
    layer.id = m_nextId++;
    layer.name = name;
    layer.hasMoved = layer.isRenamed = true;
    if (contents) {
        layer.sheet = layer.id;
        m_sheets.try_emplace(layer.sheet, *contents).first->second.markAsNew();
    }
    m_unpublishedIds.insert(layer.id);
    const int index = currentIndex() + 1;
    m_desk.layers.insert(m_desk.layers.begin() + index, layer);
    setCurrent(index);
}

void Layers::removeCurrent()
{
    if (count() == 1)
        throw Fault{Script::tr("The last layer cannot be deleted.")};
    const int index = currentIndex();
    const int sheet = current().sheet;
    m_unpublishedIds.erase(m_desk.currentId);
    m_desk.layers.erase(m_desk.layers.begin() + index);
    if (std::ranges::count(m_desk.layers, sheet, &Layer::sheet) == 0)
        m_sheets.erase(sheet);
    setCurrent(std::max(index - 1, 0));
}

void Layers::move(int from, int to)
{
    if (from == to)
        return;
    const Layer layer = at(from);
    m_desk.layers.erase(m_desk.layers.begin() + from);
    m_desk.layers.insert(m_desk.layers.begin() + to, layer);
    setCurrent(to);
}

void Layers::rename(int index, const QString& name)
{
    if (name.isEmpty())
        return;
    at(index).name = name;
    at(index).isRenamed = true;
}

Camera Layers::camera()
{
    Camera camera;
    camera.resize(m_desk.viewWidth, m_desk.viewHeight, m_desk.pixelRatio);
    camera.setTiling(sheet().rule().tiling());
    camera.setZoom(current().zoom);
    camera.centreOn(current().centre);
    return camera;
}

void Layers::setCamera(const Camera& camera)
{
    Layer& layer = current();
    layer.centre = camera.centre();
    layer.zoom = camera.zoom();
    layer.hasMoved = true;
}

void Layers::fit(const std::optional<BigRect>& area)
{
    constexpr int margin = 24;
    constexpr int largestCell = 32;
    Camera fitted = camera();
    // Only the centre's cell is kept, which may shift the picture by most of a cell.
    const BigRect box = area.value_or(BigRect{0, 0, 1, 1});
    fitted.fit({box.x - 1, box.y - 1, box.width + 2, box.height + 2},
               std::min(margin, std::min(m_desk.viewWidth, m_desk.viewHeight) / 8), largestCell);
    setCamera(fitted);
}

Letter Layers::changes(QString* fault)
{
    std::map<int, Contents> changed;
    for (auto& [id, sheet] : m_sheets) {
        if (!sheet.isChanged())
            continue;
        Contents contents = sheet.contents();
        const Result<void> savable = contents.handover.course == Handover::Course::Edited
                                         ? checkSavable(contents.handover.state.world)
                                         : Result<void>();
        if (!savable && fault == nullptr)
            raise(savable.error());
        if (!savable) {
            *fault = toText(savable.error());
            if (m_unpublishedIds.contains(id))
                changed[id] = {};
            continue;
        }
        changed[id] = std::move(contents);
    }
    Letter letter{Topic::Publish, {packDesk(m_desk)}};
    m_packer.keepOnly(m_desk);
    for (const auto& [id, contents] : changed) {
        letter.values << id << m_packer.pack(id, contents);
        m_sheets.at(id).markAsPublished();
    }
    for (Layer& layer : m_desk.layers)
        layer.hasMoved = layer.isRenamed = false;
    m_unpublishedIds.clear();
    m_publishedCurrentId = m_desk.currentId;
    return letter;
}

void Layers::follow(const Desk& hosts, bool followsCurrent)
{
    m_desk.viewWidth = hosts.viewWidth;
    m_desk.viewHeight = hosts.viewHeight;
    m_desk.pixelRatio = hosts.pixelRatio;
    followsCurrent = followsCurrent && m_desk.currentId == m_publishedCurrentId;
    for (Layer& layer : m_desk.layers) {
        const auto theirs = std::ranges::find(hosts.layers, layer.id, &Layer::id);
        if (theirs == hosts.layers.end()) {
            if (!m_unpublishedIds.contains(layer.id))
                m_closedIds.insert(layer.id);
            continue;
        }
        if (!layer.hasMoved) {
            layer.centre = theirs->centre;
            layer.zoom = theirs->zoom;
        }
        if (followsCurrent && layer.id == hosts.currentId)
            m_desk.currentId = m_publishedCurrentId = layer.id;
    }
    m_sheet = nullptr;
}

void Layers::restart(const Desk& hosts)
{
    if (hosts.layers.empty())
        throw Fault{Script::tr("The layer has been closed.")};
    m_desk = hosts;
    if (currentIndex() == count())
        setCurrent(0);
    m_publishedCurrentId = m_desk.currentId;
    for (const Layer& layer : m_desk.layers)
        m_nextId = std::max({m_nextId, layer.id + 1, layer.sheet + 1});
    m_closedIds.clear();
    m_sheets.clear();
    m_sheet = nullptr;
}

void Layers::forgetSheet()
{
    m_sheets.erase(current().sheet);
    m_sheet = nullptr;
}

} // namespace vivarium::script
