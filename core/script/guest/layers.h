#pragma once

#include "core/script/guest/link.h"
#include "core/script/guest/sheet.h"

#include <set>

namespace vivarium::script {

/// A script's copy of the host's layers. A sheet is borrowed when it is first needed.
class Layers {
public:
    Layers(Link& link, const Desk& desk);

    [[nodiscard]] const Desk& desk() const { return m_desk; }
    [[nodiscard]] int count() const { return static_cast<int>(m_desk.layers.size()); }
    [[nodiscard]] int currentIndex() const;
    /// Throws unless there is a layer with that index.
    [[nodiscard]] int checkedIndex(std::int64_t index) const;
    [[nodiscard]] Layer& at(int index) { return m_desk.layers[index]; }
    [[nodiscard]] Layer& current() { return at(currentIndex()); }
    /// The current layer's. Throws if the user has closed that.
    [[nodiscard]] Sheet& sheet() { return m_sheet != nullptr ? *m_sheet : findSheet(); }

    void setCurrent(int index);
    /// After the current layer. Without contents, it is a clone of that.
    void add(const QString& name, const std::optional<Contents>& contents);
    void removeCurrent();
    void move(int from, int to);
    void rename(int index, const QString& name);

    /// The current layer's view.
    [[nodiscard]] Camera camera();
    void setCamera(const Camera& camera);
    /// Shows all of `area`, or with none the origin.
    void fit(const std::optional<BigRect>& area);

    /// The letter that tells the host of every change. With `fault`, a sheet that no file could hold is left out and
    /// the reason put there; without, that throws.
    [[nodiscard]] Letter changes(QString* fault = nullptr);
    /// Takes over what the user has done: views, closed layers, and if `followsCurrent` the choice of layer.
    void follow(const Desk& hosts, bool followsCurrent);
    /// After others have worked on the host's layers. All changes must have been published.
    void restart(const Desk& hosts);
    void forgetSheet();

private:
    [[nodiscard]] Sheet& findSheet();

    Link& m_link;
    Desk m_desk;
    int m_nextId = 0;
    int m_publishedCurrentId = 0;
    std::set<int> m_unpublishedIds;
    std::set<int> m_closedIds;
    std::map<int, Sheet> m_sheets;
    Sheet* m_sheet = nullptr;
    ContentsPacker m_packer;
};

} // namespace vivarium::script
