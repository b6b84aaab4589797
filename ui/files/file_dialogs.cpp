#include "ui/files/file_dialogs.h"

#include "core/formats/formats.h"
#include "ui/text/wording.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QRegularExpression>
#include <QSettings>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto folderSetting = "files/folder"_L1;

QString extensionText(std::string_view extension)
{
    return QString::fromUtf8(QByteArrayView(extension));
}

QString nameFilter(const QString& name, const QStringList& globs)
{
    return u"%1 (%2)"_s.arg(name, globs.join(u' '));
}

QFileDialog* makeFileDialog(Context& context, const QString& title, QWidget* parent = nullptr)
{
    auto* dialog = new QFileDialog(parent != nullptr ? parent : &context.window, title,
                                   context.settings.value(folderSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, dialog, [dialog, &settings = context.settings] {
        settings.setValue(folderSetting, QFileInfo(dialog->selectedFiles().value(0)).absolutePath());
    });
    return dialog;
}

} // namespace

QStringList globsOf(const Format& format)
{
    QStringList globs;
    for (const std::string_view extension : format.extensions)
        globs << u"*."_s + extensionText(extension) << u"*."_s + extensionText(extension) + u".gz"_s;
    return globs;
}

QString fileStemOf(const QString& title)
{
    static const QRegularExpression patternExtension(uR"((\.[a-z]{2,5})?(\.gz)?$)"_s);
    static const QRegularExpression unfitForNames(uR"(^[.~]+|[/\\:*?"<>|\p{Cc}])"_s);
    return title.left(60).remove(patternExtension).replace(unfitForNames, u"_"_s);
}

void chooseFilesToOpen(Context& context, const std::function<void(const QStringList&)>& onChosen)
{
    QStringList filters;
    QStringList allGlobs;
    for (const Format& format : allFormats()) {
        filters << nameFilter(toText(format.name), globsOf(format));
        allGlobs << globsOf(format);
    }
    allGlobs.removeDuplicates();
    filters.prepend(nameFilter(QCoreApplication::translate("FileDialogs", "Patterns"), allGlobs));
    filters.append(nameFilter(QCoreApplication::translate("FileDialogs", "All files"), {u"*"_s}));

    QFileDialog* dialog = makeFileDialog(context, QCoreApplication::translate("FileDialogs", "Open"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::accepted, dialog, [dialog, onChosen] { onChosen(dialog->selectedFiles()); });
    dialog->open();
}

void chooseFileToSave(Context& context, const QString& suggestion, const std::function<void(const QString&)>& onChosen)
{
    QStringList filters;
    QStringList suffixes;
    qsizetype suggested = 0;
    for (const Format& format : allFormats()) {
        if (!format.isWritable())
            continue;
        if (&format == formatForSaving(toPath(suggestion)))
            suggested = filters.size();
        filters << nameFilter(toText(format.name), globsOf(format));
        suffixes << extensionText(format.extensions.front());
    }

    QFileDialog* dialog = makeFileDialog(context, QCoreApplication::translate("FileDialogs", "Save As"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filters[suggested]);
    dialog->setDefaultSuffix(suffixes[suggested]);
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, suffixes](const QString& filter) {
        dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
    });
    QObject::connect(dialog, &QFileDialog::accepted, dialog,
                     [dialog, onChosen] { onChosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

void chooseFileToExport(Context& context, QWidget& parent, const ExportTarget& target,
                        const std::function<void(const QString&)>& onChosen)
{

    QFileDialog* dialog = makeFileDialog(context, QCoreApplication::translate("FileDialogs", "Export"), &parent);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(nameFilter(target.formatName, {u'*' + target.extension}));
    dialog->setDefaultSuffix(target.extension);
    dialog->selectFile(fileStemOf(target.title) + target.extension);
    QObject::connect(dialog, &QFileDialog::accepted, dialog,
                     [dialog, onChosen] { onChosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace vivarium
