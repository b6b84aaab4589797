#include "core/script/host/host.h"

#include <QTemporaryDir>

namespace vivarium::script {

Host::Host() = default;
Host::~Host() = default;

QString Host::tempFolder()
{
    if (!m_tempFolder)
        m_tempFolder = std::make_unique<QTemporaryDir>();
    return (m_tempFolder->isValid() ? m_tempFolder->path() : QDir::tempPath()) + u'/';
}

} // namespace vivarium::script
