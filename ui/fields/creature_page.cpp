#include "ui/fields/creature_page.h"

#include "ui/fields/creature_model.h"
#include "ui/shell/form_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace vivarium {

CreaturePage::CreaturePage()
    : m_model(new CreatureModel(this))
    , m_matches(new QSortFilterProxyModel(this))
    , m_search(new QLineEdit)
    , m_tree(new QTreeView)
{
    m_matches->setSourceModel(m_model);
    m_matches->setFilterRole(CreatureModel::searchRole);
    m_matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_matches->setRecursiveFilteringEnabled(true);
    m_matches->setAutoAcceptChildRows(true);
    m_search->setPlaceholderText(tr("Search creatures"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_tree->setAccessibleName(tr("Creatures"));
    m_tree->setModel(m_matches);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(10);
    m_tree->setIconSize(QSize(1, 1) * CreatureModel::thumbnailSide);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setFocusProxy(m_search);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_tree, 1);
    column->addWidget(makeHint(tr("Double-click a creature to open it, or drag it into the world.")));

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_matches->setFilterFixedString(text.trimmed());
        m_tree->expandAll();
    });
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<Creature> creature = CreatureModel::creatureAt(index))
            emit activated(*creature);
    });
}

void CreaturePage::showCatalogue(const QList<Creature>& creatures, const QString& name)
{
    loadBuiltIn();
    m_search->clear();
    m_tree->collapseAll();
    m_tree->expandRecursively(m_matches->mapFromSource(m_model->addCatalogue(creatures, name)));
    m_tree->scrollToTop();
}

void CreaturePage::showEvent(QShowEvent* /*event*/)
{
    loadBuiltIn();
}

/// Not before it is needed, which keeps start-up short.
void CreaturePage::loadBuiltIn()
{
    if (m_model->rowCount() > 0)
        return;
    m_model->addCatalogue(builtInCreatures(), tr("Built in"));
    m_tree->expandAll();
}

} // namespace vivarium
