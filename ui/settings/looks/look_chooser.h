#pragma once

#include "core/render/look.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace vivarium {

/// Picks one of the named looks, and saves or deletes the user's own.
class LookChooser : public QWidget {
    Q_OBJECT

public:
    LookChooser();

    void setLook(const Look& look);

signals:
    void chosen(const vivarium::Look& look);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listLooks();
    void askForName();
    void deleteCurrent();

    Look m_look;
    QList<Look> m_listed;
    QComboBox* m_names;
    QToolButton* m_delete;
};

} // namespace vivarium
