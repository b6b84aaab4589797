#include "ui/editing/commands/text_dialog.h"

#include "core/pattern/transform.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/refusals.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/graphics/import/text_cells.h"
#include "ui/graphics/pictures.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"
#include "ui/shell/tasks.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto textFontSetting = "text/font"_L1;
constexpr auto textSizeSetting = "text/size"_L1;
constexpr auto textBoldSetting = "text/bold"_L1;

} // namespace

void TextDialog::addCommand(Context& context, SelectionEditor& editor)
{
    const Command command{.id = "edit.text",
                          .text = tr("Text…"),
                          .shortcuts = {Qt::CTRL | Qt::ALT | Qt::Key_X},
                          .keywords = tr("write word letters font")};
    context.bars.add(MenuSection::EditCells,
                     {context.cells.add(command, [&context, &editor] { (new TextDialog(context, editor))->open(); })});
}

TextDialog::TextDialog(Context& context, SelectionEditor& editor)
    : QDialog(&context.window)
    , m_context(context)
    , m_editor(editor)
    , m_text(new QLineEdit)
    , m_family(new QFontComboBox)
    , m_size(makeNumberBox(tr("Size in cells"), 5, 500))
    , m_bold(new QCheckBox(tr("&Bold")))
    , m_picture(new QLabel)
    , m_summary(makeHint())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Text as Cells"));
    m_text->setAccessibleName(tr("Text"));
    m_text->setMaxLength(100);
    m_family->setAccessibleName(tr("Font"));
    m_family->setCurrentFont(QFont(context.settings.value(textFontSetting, font().family()).toString()));
    m_size->setValue(context.settings.value(textSizeSetting, 24).toInt());
    m_bold->setAccessibleName(tr("Bold"));
    m_bold->setChecked(context.settings.value(textBoldSetting, true).toBool());
    m_picture->setFixedSize(460, 150);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Text"), m_text);
    form->addRow(tr("&Font"), m_family);
    form->addRow(tr("&Size in cells"), m_size);
    form->addRow(QString(), m_bold);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_picture, m_summary, buttons})
        form->addRow(widget);

    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    connect(m_text, &QLineEdit::textChanged, this, [this, ok](const QString& text) {
        ok->setEnabled(!text.trimmed().isEmpty());
        preview();
    });
    connect(m_family, &QFontComboBox::currentFontChanged, this, &TextDialog::preview);
    connect(m_size, &QSpinBox::valueChanged, this, &TextDialog::preview);
    connect(m_bold, &QCheckBox::toggled, this, &TextDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &TextDialog::place);
    preview();
}

QFont TextDialog::chosenFont() const
{
    QFont font(m_family->currentFont().family());
    font.setPixelSize(m_size->value());
    font.setBold(m_bold->isChecked());
    return font;
}

void TextDialog::preview()
{
    const auto draw = [text = m_text->text(), font = chosenFont(), size = m_picture->size() * devicePixelRatioF(),
                       look = m_context.canvas.look()](const Job&) {
        const Pattern cells = cellsOfText(text, font);
        return std::pair(thumbnail(cells, Rule(), size, look), cells.bounds().value_or(BigRect{}));
    };
    m_drawing.run(draw, [this](std::pair<QImage, BigRect> drawn) {
        drawn.first.setDevicePixelRatio(devicePixelRatioF());
        m_picture->setPixmap(QPixmap::fromImage(drawn.first));
        m_summary->setText(tr("%1 × %2 cells. They float until you place them.")
                               .arg(formatNumber(drawn.second.width), formatNumber(drawn.second.height)));
    });
}

void TextDialog::place()
{
    m_size->interpretText();
    m_context.settings.setValue(textFontSetting, m_family->currentFont().family());
    m_context.settings.setValue(textSizeSetting, m_size->value());
    m_context.settings.setValue(textBoldSetting, m_bold->isChecked());

    // The dialog is gone by the time that this is called.
    const auto done = [&context = m_context, &editor = m_editor,
                       document = QPointer(&m_context.cells.document())](const Pattern& cells) {
        const std::optional<Point> centre = toPoint(context.canvas.camera().centre());
        if (!centre)
            refuseFarCell(context.notices);
        if (!centre || cells.isEmpty() || document != &context.cells.document())
            return;
        const World& world = document->state().world;
        editor.floatCells(tr("Text"),
                          {recoloured(cells, context.tools.liveState()), world.rule.withoutEdges(), world.generation},
                          centre, false);
        const BigRect box = *cells.bounds();
        if (const BigRect view = context.canvas.camera().visibleCells();
            box.width > view.width || box.height > view.height)
            context.canvas.fit(BigRect{toBig(centre->x) - (box.width / 2), toBig(centre->y) - (box.height / 2),
                                       box.width, box.height});
    };
    m_context.tasks.run(
        Tasks::Lane::Parallel, tr("Text"),
        [text = m_text->text(), font = chosenFont()](const Job&) { return cellsOfText(text, font); }, done);
}

} // namespace vivarium
