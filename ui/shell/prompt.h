#pragma once

#include "core/base/geometry.h"
#include "ui/shell/context.h"

#include <QList>
#include <QString>

#include <expected>
#include <functional>
#include <optional>

// Small dialogs that ask for a line of text or for a few numbers. They are modal to the window, and return at once.

namespace vivarium {

struct Prompt {
    struct Choice {
        QString meaning;
        std::function<void()> act;
    };
    /// The error says what is wrong with the text.
    using Reading = std::expected<Choice, QString>;

    QString title;
    QString label;
    QString hint; ///< Shown while nothing is typed.
    QString button;
    const char* memory = nullptr; ///< Names the setting that keeps the last entries.
    std::function<Reading(const QString&)> read;
};

/// Says at each key what the text means.
void askForText(Context& context, const Prompt& prompt);

struct NumberRow {
    QString label;
    int lowest = 0;
    int highest = 0;
    int value = 0;
};

void askForNumbers(Context& context, const QString& title, const QString& hint, const QList<NumberRow>& rows,
                   std::function<void(const QList<int>&)> onAccepted);

/// As people type or paste them: "12, -5", "(12;-5)" or "x 1,200  y 1e6".
[[nodiscard]] std::optional<BigPoint> parseCoordinates(QString text);
[[nodiscard]] QString coordinatesText(Point cell);

} // namespace vivarium
