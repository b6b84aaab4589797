#pragma once

#include "core/base/result.h"
#include "core/script/source.h"

#include <QVariant>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace vivarium::script {

/// Thrown by a function that cannot do as it is asked. It becomes an error in the script's language.
struct Fault {
    QString text;
};
/// Thrown to end the script, which may catch it to tidy up.
struct Abort {};
/// What Golly's scripts expect an abort to say.
inline constexpr const char* abortText = "GOLLY: ABORT SCRIPT";

/// Cancel becomes an Abort, and anything else a Fault.
[[noreturn]] void raise(const Error& error);

template <typename Value>
Value need(Result<Value> result)
{
    if (!result)
        raise(result.error());
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

using Numbers = std::vector<std::int64_t>;

/// One call from a script, in either language: its arguments, counted from 0, and its results. An argument that is
/// missing or of the wrong type throws.
class Call {
public:
    /// In Lua a fraction inside a list of cells reads as 0, as it does in Golly.
    enum class List { Exact, Cells };

    Call(Language language, int count)
        : m_language(language)
        , m_count(count)
    {
    }
    virtual ~Call() = default;

    [[nodiscard]] Language language() const { return m_language; }
    [[nodiscard]] bool has(int index) const { return index < m_count; }

    [[nodiscard]] virtual std::int64_t integer(int index) = 0;
    [[nodiscard]] virtual bool flag(int index) = 0;
    /// UTF-8. Good until the call returns.
    [[nodiscard]] virtual std::string_view bytes(int index) = 0;
    [[nodiscard]] virtual Numbers numbers(int index, List list) = 0;

    [[nodiscard]] std::int64_t integerOr(int index, std::int64_t usual) { return has(index) ? integer(index) : usual; }
    [[nodiscard]] bool flagOr(int index, bool usual) { return has(index) ? flag(index) : usual; }
    [[nodiscard]] QString text(int index) { return QString::fromUtf8(bytes(index)); }
    [[nodiscard]] QString textOr(int index, const QString& usual = {}) { return has(index) ? text(index) : usual; }

    // Each adds a result. In Python, several make a tuple.
    virtual void giveInteger(std::int64_t value) = 0;
    virtual void giveFlag(bool value) = 0;
    virtual void giveBytes(std::string_view text) = 0;
    virtual void giveNumbers(std::span<const std::int64_t> values) = 0;
    /// Nothing, a number, a text, or a list or a map of those.
    virtual void giveValue(const QVariant& value) = 0;
    void giveText(const QString& text) { giveBytes(text.toStdString()); }

    /// Runs a script of the same language inside this one. Its errors pass through.
    virtual void runInside(const Source& source) = 0;

private:
    Language m_language;
    int m_count;
};

class Runtime;

/// A row of the one table from which both languages and the console's completion derive.
struct Function {
    enum Trait : unsigned {
        Redraws = 1,    ///< After `g.autoupdate(true)`.
        OurOwn = 2,     ///< In the module `vivarium`, and not in `golly`.
        LuaOnly = 4,    ///< In Golly. Python has it here too, but `import *` leaves it out.
        PythonOnly = 8, ///< An old name that Lua never had.
        EndsAbort = 16
    };

    const char* name = nullptr;
    void (*body)(Runtime&, Call&) = nullptr;
    unsigned traits = 0;

    [[nodiscard]] bool is(Trait trait) const { return (traits & trait) != 0; }
};

} // namespace vivarium::script
