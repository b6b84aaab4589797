#pragma once

#include "core/render/camera.h"
#include "core/session/handover.h"

#include <QVariant>

#include <map>
#include <vector>

namespace vivarium::script {

/// What the window calls a tab.
struct Layer {
    int id = 0;
    int sheet = 0; ///< The id of its document, which clones share.
    QString name;
    BigPoint centre;
    Zoom zoom{32, 0};
    bool hasMoved = false;  ///< The script has changed the view since it last published.
    bool isRenamed = false; ///< The same for the name.
};

/// The layers, without their cells.
struct Desk {
    std::vector<Layer> layers;
    int currentId = 0; ///< None of them if the user is looking at another tab.
    int maxLayers = 10;
    int viewWidth = 1000; ///< In device pixels.
    int viewHeight = 700;
    double pixelRatio = 1;
};

/// What a script works on of one document.
struct Contents {
    Handover handover;
    QString path;            ///< The file that it was last opened from or saved as.
    QVariantMap notes;       ///< Golly's settings for a layer, which the host only keeps for the next script.
    bool isReplaced = false; ///< By `g.new` or `g.open`, since the script last published.
    bool isAsInFile = false; ///< The file at `path` holds exactly this.
};

[[nodiscard]] QByteArray packDesk(const Desk& desk);
[[nodiscard]] Desk unpackDesk(const QByteArray& bytes);

/// Each end of a channel has one. It leaves out the nodes that a sheet's last contents had in the same place, so an
/// update costs what has changed, and the undo history still shares its structure.
class ContentsPacker {
public:
    [[nodiscard]] QByteArray pack(int sheet, const Contents& contents);
    /// Nothing if the bytes make no sense.
    [[nodiscard]] std::optional<Contents> unpack(int sheet, const QByteArray& bytes);
    /// Both ends do this at each `Publish`.
    void keepOnly(const Desk& desk);

private:
    std::map<int, Handover> m_last;
};

} // namespace vivarium::script
