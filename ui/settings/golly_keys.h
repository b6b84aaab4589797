#pragma once

namespace vivarium {

class ActionRegistry;

/// Gives commands the keys that they have in Golly, and takes those keys from the commands that had them.
void useGollyKeys(ActionRegistry& actions);

} // namespace vivarium
