// Any input is a haul or is refused. One that opens can be shown, and reads back the same after a save.

#include "core/search/finds.h"
#include "core/search/haul_text.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace vivarium;

    const Result<search::Haul> haul = search::readHaul({data, size});
    if (!haul)
        return 0;
    (void)search::haulAsMap(*haul, {haul->rule, Catalogue()});
    const std::string text = search::writeHaul(*haul);
    const Result<search::Haul> again = search::readHaul(text);
    if (!again || search::writeHaul(*again) != text || again->finds != haul->finds)
        std::abort();
    return 0;
}
