#include "core/script/host/session_host.h"

#include <QFileInfo>

namespace vivarium::script {

using namespace Qt::StringLiterals;

SessionHost::SessionHost(const PatternFile& file, const QString& path, QStringList answers,
                         std::function<void(const QString&)> tell)
    : m_answers(std::move(answers))
    , m_tell(std::move(tell))
{
    Layer layer{.name = path.isEmpty() ? u"untitled"_s : QFileInfo(path).fileName()};
    if (const std::optional<BigRect> bounds = file.world.pattern.bounds()) {
        Camera camera;
        camera.resize(m_desk.viewWidth, m_desk.viewHeight);
        camera.fit(*bounds, 0, layer.zoom.pixels);
        layer.centre = camera.centre();
        layer.zoom = camera.zoom();
    }
    m_desk.layers.push_back(layer);
    m_sheets[layer.sheet] = {std::make_unique<Session>(file), path};
}

const SessionHost::Held& SessionHost::current() const
{
    return m_sheets.at(std::ranges::find(m_desk.layers, m_desk.currentId, &Layer::id)->sheet);
}

EngineKind SessionHost::lastEngine() const
{
    return static_cast<EngineKind>(current().notes.value(u"engine"_s).toInt());
}

void SessionHost::endScript()
{
    for (const auto& [sheet, held] : m_sheets) {
        if (held.session->history().isInGroup())
            held.session->endLoan(true);
    }
}

void SessionHost::borrow(int sheet, std::function<void(const std::optional<Contents>&)> use)
{
    const auto found = m_sheets.find(sheet);
    if (found == m_sheets.end())
        use(std::nullopt);
    else
        use(Contents{found->second.session->handover(), found->second.path, found->second.notes});
}

void SessionHost::publish(const Desk& desk, const std::map<int, Contents>& sheets, std::function<void()> done)
{
    m_desk = desk;
    for (Layer& layer : m_desk.layers)
        layer.hasMoved = layer.isRenamed = false;
    for (const auto& [sheet, contents] : sheets) {
        Held& held = m_sheets[sheet];
        if (!held.session)
            held.session = std::make_unique<Session>(PatternFile());
        if (!held.session->history().isInGroup())
            held.session->beginLoan(Script::tr("Script"));
        held.session->takeOver(contents.handover);
        held.path = contents.path;
        held.notes = contents.notes;
    }
    std::erase_if(m_sheets, [&desk](const auto& held) {
        return std::ranges::count(desk.layers, held.first, &Layer::sheet) == 0;
    });
    done();
}

void SessionHost::serve(const Letter& letter, Reply reply)
{
    const QVariantList& values = letter.values;
    switch (letter.topic) {
    case Topic::SetClipboard:
        m_clipboard = values.value(0);
        break;
    case Topic::GetClipboard:
        reply({m_clipboard.toString()});
        break;
    case Topic::GetString:
        reply({m_answers.isEmpty() ? values.value(1) : m_answers.takeFirst()});
        break;
    case Topic::Note:
        m_tell(values.value(0).toString());
        reply({true});
        break;
    case Topic::Query:
        m_tell(values.value(0).toString());
        reply({0});
        break;
    case Topic::SetViewSize:
        m_desk.viewWidth = values.value(0).toInt();
        m_desk.viewHeight = values.value(1).toInt();
        reply({});
        break;
    case Topic::DoEvent:
    case Topic::OpenDialog:
    case Topic::SaveDialog:
        reply({});
        break;
    default:
        break;
    }
}

} // namespace vivarium::script
