#pragma once

/// The address of an object that another file defines as `extern const Type name`. It declares the object as well, so
/// a table lists it in one line, with no header. Use it outside any unnamed namespace.
#define VIVARIUM_EXTERN(Type, name)                                                                                    \
    [] {                                                                                                               \
        extern const Type name;                                                                                        \
        return &(name);                                                                                                \
    }()
