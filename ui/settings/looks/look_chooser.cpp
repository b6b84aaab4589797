#include "ui/settings/looks/look_chooser.h"

#include "core/session/wording.h"
#include "ui/settings/looks/look_settings.h"
#include "ui/shell/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QSettings>
#include <QToolButton>

namespace vivarium {

LookChooser::LookChooser()
    : m_names(new QComboBox)
    , m_delete(new QToolButton)
{
    m_names->setAccessibleName(tr("Named look"));
    m_names->setPlaceholderText(tr("Not saved"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_names, 1);
    const auto addButton = [&](QToolButton* button, const char* icon, const QString& name, void (LookChooser::*act)()) {
        button->setIcon(themedIcon(icon));
        button->setIconSize({20, 20});
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
    };
    addButton(new QToolButton, "save", tr("Save this look"), &LookChooser::askForName);
    addButton(m_delete, "clear", tr("Delete this look"), &LookChooser::deleteCurrent);
    connect(m_names, &QComboBox::activated, this, [this](int index) {
        Look look = m_listed[index];
        look.isLight = m_look.isLight;
        emit chosen(look);
    });
    setFocusProxy(m_names);
}

void LookChooser::setLook(const Look& look)
{
    m_look = look;
    Look plain = look;
    plain.isLight = false;
    const qsizetype index = m_listed.lastIndexOf(plain);
    m_names->setCurrentIndex(static_cast<int>(index));
    m_delete->setEnabled(index >= std::ssize(namedLooks()));
}

void LookChooser::showEvent(QShowEvent* /*event*/)
{
    listLooks();
}

void LookChooser::listLooks()
{
    QSettings settings;
    OwnLooks all;
    for (const NamedLook& named : namedLooks())
        all.append({toText(named.name), named.look});
    m_names->clear();
    m_listed.clear();
    for (const auto& [name, look] : all + ownLooks(settings)) {
        m_names->addItem(name);
        m_listed << look;
    }
    setLook(m_look);
}

void LookChooser::askForName()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save Look"));
    dialog->setLabelText(tr("&Name under which to keep these colours and shapes:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        QSettings settings;
        OwnLooks looks = ownLooks(settings);
        const QString wanted = typed.trimmed().isEmpty() ? tr("My look") : typed.simplified().left(60);
        QString name = wanted;
        for (int number = 2; m_names->findText(name) >= 0; ++number)
            name = wanted + u' ' + QString::number(number);
        looks.append({name, m_look});
        saveOwnLooks(settings, looks);
        listLooks();
    });
    dialog->open();
}

/// The look stays in force, so it can be saved again.
void LookChooser::deleteCurrent()
{
    QSettings settings;
    OwnLooks looks = ownLooks(settings);
    looks.removeIf([this](const auto& own) { return own.first == m_names->currentText(); });
    saveOwnLooks(settings, looks);
    listLooks();
}

} // namespace vivarium
