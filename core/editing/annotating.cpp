#include "core/editing/annotating.h"

namespace vivarium {

Result<DocumentState> withAnnotations(DocumentState state, const std::function<void(Annotations&)>& change)
{
    Annotations& annotations = state.metadata.annotations;
    change(annotations);
    if (annotations.marks.size() > Annotations::mostMarks ||
        annotations.bookmarks.size() > Annotations::mostBookmarks) {
        return fail(ErrorCode::OverLimit,
                    translatable("Editing", "A pattern can have %1 labels, arrows and boxes, and %2 bookmarks.")
                        .arg(Annotations::mostMarks)
                        .arg(Annotations::mostBookmarks));
    }
    return state;
}

std::unexpected<Error> tooFarToMark()
{
    return fail(ErrorCode::OverLimit,
                translatable("Editing", "Labels and bookmarks must lie within 10^12 cells of the origin."));
}

} // namespace vivarium
