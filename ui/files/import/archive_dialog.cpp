#include "ui/files/import/archive_dialog.h"

#include "core/formats/zipped.h"
#include "core/session/wording.h"
#include "ui/shell/form_parts.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace vivarium {

ArchiveDialog::ArchiveDialog(Archive archive, const QString& source, QWidget* parent)
    : QDialog(parent)
    , m_archive(std::move(archive))
    , m_list(new QListWidget)
    , m_text(new QPlainTextEdit)
{
    setWindowTitle(tr("Open from a Zip File"));
    for (const Archive::Kind kind : {Archive::Kind::Pattern, Archive::Kind::Script, Archive::Kind::Text}) {
        for (const Archive::Entry& entry : m_archive.entries(kind)) {
            const QString name = QString::fromStdString(entry.name).simplified();
            m_list->addItem(kind == Archive::Kind::Pattern  ? name
                            : kind == Archive::Kind::Script ? tr("%1 (script)").arg(name)
                                                            : tr("%1 (text)").arg(name));
            m_entries.push_back(entry);
        }
    }
    m_list->setAccessibleName(tr("Files in the zip file"));
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setAccessibleName(tr("Text of the file"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_list, 2);
    columns->addWidget(m_text, 3);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 12);
    page->addWidget(makeHint(tr("Choose what to open from %1. Nothing is unpacked into your folders.").arg(source)));
    page->addLayout(columns, 1);
    page->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::doubleClicked, m_open, &QPushButton::click);
    connect(m_list, &QListWidget::currentRowChanged, this, &ArchiveDialog::followList);
    if (const std::vector<Archive::Entry> notes = m_archive.entries(Archive::Kind::Text); !notes.empty()) {
        const auto isReadme = [](const Archive::Entry& note) {
            return QString::fromStdString(note.name).contains(u"readme", Qt::CaseInsensitive);
        };
        showText(std::ranges::max(notes, {}, isReadme));
    }
    m_list->setCurrentRow(0);
    const bool hasText = m_entries.back().kind != Archive::Kind::Pattern;
    m_text->setVisible(hasText);
    resize((hasText ? 120 : 65) * fontMetrics().averageCharWidth(), 26 * fontMetrics().height());
}

const Archive::Entry& ArchiveDialog::chosen() const
{
    return m_entries[std::max(m_list->currentRow(), 0)];
}

void ArchiveDialog::followList()
{
    m_open->setEnabled(chosen().kind != Archive::Kind::Text);
    if (chosen().kind != Archive::Kind::Pattern)
        showText(chosen());
}

void ArchiveDialog::showText(const Archive::Entry& entry)
{
    m_reader.run([archive = m_archive, entry](const Job&) { return readZippedText(archive, entry); },
                 [this](const Result<QString>& text) {
                     // Laying out more would hold up the window.
                     constexpr qsizetype mostShown = 100'000;
                     m_text->setPlainText(!text                      ? toText(text.error())
                                          : text->size() > mostShown ? text->left(mostShown) + u'…'
                                                                     : *text);
                 });
}

} // namespace vivarium
