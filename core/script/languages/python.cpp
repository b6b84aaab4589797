// The functions for Python. resources/scripts/python_guest.py makes the modules and runs the scripts.

#include "core/script/functions/functions.h"
#include "core/script/languages/languages.h"
#include "core/script/languages/python_api.h"

#include <QVarLengthArray>

#include <cmath>
#include <memory>
#include <utility>

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

using PythonObject = PythonApi::Object;

// Python's functions take no argument of ours, and a process has only one of each.
const PythonApi* python = nullptr;
Runtime* pythonsRuntime = nullptr;
PythonObject starterNames = nullptr;

/// Thrown when Python's error has been set already.
struct PythonRaised {};

struct PythonRelease {
    void operator()(PythonObject object) const { python->release(object); }
};
using Owned = std::unique_ptr<PythonApi::Opaque, PythonRelease>;

Owned own(PythonObject made)
{
    if (made == nullptr)
        throw PythonRaised();
    return Owned(made);
}

Owned pythonText(std::string_view text)
{
    return own(python->fromUtf8(text.data(), static_cast<PythonApi::Size>(text.size()), "replace"));
}

template <typename Make>
Owned pythonList(PythonApi::Size size, const Make& make)
{
    Owned list = own(python->newList(size));
    for (PythonApi::Size i = 0; i < size; ++i)
        python->setListItem(list.get(), i, make(i).release());
    return list;
}

Owned pythonValue(const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::QVariantList: {
        const QVariantList items = value.toList();
        return pythonList(items.size(), [&items](PythonApi::Size i) { return pythonValue(items[i]); });
    }
    case QMetaType::QVariantMap: {
        Owned dictionary = own(python->newDictionary());
        const QVariantMap map = value.toMap();
        for (auto item = map.begin(); item != map.end(); ++item)
            python->setDictionaryItem(dictionary.get(), item.key().toUtf8().constData(), pythonValue(*item).get());
        return dictionary;
    }
    case QMetaType::QString:
        return pythonText(value.toString().toStdString());
    case QMetaType::QByteArray:
        return own(python->fromBytes(value.toByteArray().constData(), value.toByteArray().size()));
    case QMetaType::Double:
        return own(python->fromDouble(value.toDouble()));
    case QMetaType::UnknownType:
        python->retain(python->none);
        return Owned(python->none);
    default:
        return own(python->fromInteger(value.toLongLong()));
    }
}

Owned callStarter(const char* function, const Owned& arguments)
{
    const Owned tuple = own(python->toTuple(arguments.get()));
    return own(python->call(python->dictionaryItem(starterNames, function), tuple.get()));
}

std::int64_t integerFrom(PythonObject object)
{
    const long long value = python->toInteger(object);
    if (value == -1 && python->pendingError() != nullptr)
        throw PythonRaised();
    return value;
}

/// Until Python 3.10, Golly cut the fraction off a number in a list, and its own scripts rely on that.
qint64 listItemFrom(PythonObject object)
{
    const long long value = python->toInteger(object);
    if (value != -1 || python->pendingError() == nullptr)
        return value;
    python->clearError();
    const double number = python->toDouble(object);
    if (python->pendingError() != nullptr)
        throw PythonRaised();
    if (std::isnan(number) || std::abs(number) > static_cast<double>(coordinateLimit))
        throw Fault{Script::tr("The cells lie too far from the origin.")};
    return static_cast<std::int64_t>(number);
}

class PythonCall final : public Call {
public:
    PythonCall(const Function& function, const PythonObject* arguments, PythonApi::Size count)
        : Call(Language::Python, static_cast<int>(count))
        , m_function(function)
        , m_arguments(arguments)
    {
    }

    [[nodiscard]] PythonObject takeResult()
    {
        if (m_resultCount == 1)
            return m_results[0].release();
        if (m_resultCount == 0) {
            python->retain(python->none);
            return python->none;
        }
        return python->toTuple(pythonList(m_resultCount, [this](auto i) { return std::move(m_results.at(i)); }).get());
    }

    std::int64_t integer(int index) override { return integerFrom(argument(index)); }
    bool flag(int index) override { return integer(index) != 0; }

    std::string_view bytes(int index) override
    {
        const PythonObject object = argument(index);
        PythonApi::Size size = 0;
        if (const char* text = python->toUtf8(object, &size))
            return {text, static_cast<std::size_t>(size)};
        // Golly takes the separator of `getpop` as a byte.
        python->clearError();
        if (char* raw = nullptr; python->toBytes(object, &raw, &size) == 0)
            return {raw, static_cast<std::size_t>(size)};
        refuseAsText(index);
    }

    Numbers numbers(int index, List /*list*/) override
    {
        constexpr PythonApi::Size longestList = 1 << 27;
        const PythonApi::Size size = python->sequenceSize(argument(index));
        if (size < 0 || size > longestList)
            refuse(Script::tr("Argument %1 must be a list of whole numbers.").arg(index + 1));
        const Owned items = own(python->toTuple(argument(index)));
        Numbers numbers(python->sequenceSize(items.get()));
        for (PythonApi::Size i = 0; i < std::ssize(numbers); ++i)
            numbers[i] = listItemFrom(python->tupleItem(items.get(), i));
        return numbers;
    }

    void giveInteger(std::int64_t value) override { give(own(python->fromInteger(value))); }
    void giveFlag(bool value) override { giveInteger(value ? 1 : 0); }
    void giveBytes(std::string_view text) override { give(pythonText(text)); }
    void giveValue(const QVariant& value) override { give(pythonValue(value)); }

    void giveNumbers(std::span<const std::int64_t> values) override
    {
        give(pythonList(std::ssize(values), [values](auto i) { return own(python->fromInteger(values[i])); }));
    }

    void runInside(const Source& source) override
    {
        callStarter("run_file", pythonValue(QVariantList{source.text, source.path}));
    }

private:
    PythonObject argument(int index)
    {
        if (!has(index))
            refuse(Script::tr("Argument %1 is missing.").arg(index + 1));
        return m_arguments[index];
    }

    [[noreturn]] void refuse(const QString& why) const
    {
        const QByteArray text = QByteArray(m_function.name) + "(): " + why.toUtf8();
        python->setError(*python->typeError, text.constData());
        throw PythonRaised();
    }

    // Apart from `bytes`, whose return type lupdate takes for a class.
    [[noreturn]] void refuseAsText(int index) const
    {
        refuse(Script::tr("Argument %1 must be a string.").arg(index + 1));
    }

    void give(Owned value) { m_results.at(m_resultCount++) = std::move(value); }

    const Function& m_function;
    const PythonObject* m_arguments;
    std::array<Owned, 3> m_results;
    int m_resultCount = 0;
};

PythonObject callFromPython(PythonObject self, const PythonObject* arguments, PythonApi::Size count)
{
    static const std::span<const Function> functions = allFunctions();
    try {
        const Function& function = functions[python->toInteger(self)];
        PythonCall call(function, arguments, count);
        pythonsRuntime->invoke(function, call);
        return call.takeResult();
    } catch (const Fault& fault) {
        python->setError(*python->runtimeError, fault.text.toUtf8().constData());
    } catch (const Abort&) {
        python->setError(*python->keyboardInterrupt, abortText);
    } catch (const PythonRaised&) {
        return nullptr;
    }
    return nullptr;
}

/// Hands the starter each function, with its module and whether `import *` takes it.
void addPythonFunctions()
{
    const std::span<const Function> functions = allFunctions();
    static std::vector<PythonApi::Method> methods(functions.size());
    for (std::size_t i = 0; i < functions.size(); ++i) {
        methods[i] = {functions[i].name, callFromPython};
        const Owned arguments = pythonValue(
            QVariantList{{}, functions[i].is(Function::OurOwn) ? 1 : 0, functions[i].is(Function::LuaOnly) ? 0 : 1});
        const Owned index = own(python->fromInteger(static_cast<long long>(i)));
        python->setListItem(arguments.get(), 0, own(python->newFunction(&methods[i], index.get(), nullptr)).release());
        callStarter("add_function", arguments);
    }
}

Ending runPython(const Runtime& runtime, const Source& source)
try {
    const Owned result =
        callStarter("run", pythonValue(QVariantList{
                               source.text, source.path, source.name, source.isConsoleLine ? 1 : 0,
                               QVariantList{runtime.setting(u"modules/own"_s), runtime.setting(u"modules/golly"_s)}}));
    const auto textAt = [&result](int index) {
        return QString::fromUtf8(python->toUtf8(python->tupleItem(result.get(), index), nullptr));
    };
    Ending ending{static_cast<Ending::Status>(integerFrom(python->tupleItem(result.get(), 0))), textAt(1)};
    if (const QString hint = textAt(2); hint == u"python2")
        ending.message += u'\n' + Script::tr("This looks like a script for Python 2. Vivarium runs Python 3.");
    else if (!hint.isEmpty())
        ending.message += u'\n' + missingModuleText(hint);
    return ending;
} catch (const PythonRaised&) {
    // The starter catches everything but an interrupt that comes just as it returns.
    python->clearError();
    return {Ending::Status::Stopped};
}

} // namespace

void servePython(Runtime& runtime, void* starter)
{
    static const PythonApi api;
    python = &api;
    pythonsRuntime = &runtime;
    starterNames = static_cast<PythonObject>(starter);
    try {
        addPythonFunctions();
    } catch (const PythonRaised&) {
        return;
    }
    runtime.serve([&runtime](const Source& source) { return runPython(runtime, source); });
}

} // namespace vivarium::script
