find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
find_package(hwy CONFIG REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

add_library(vivarium_core STATIC)
vivarium_sources(vivarium_core ${CMAKE_CURRENT_SOURCE_DIR})
vivarium_always_optimise(vivarium_core)
target_link_libraries(vivarium_core PUBLIC PkgConfig::GMP Qt6::Core Threads::Threads PRIVATE hwy::hwy ZLIB::ZLIB)

# Under a sanitizer each instruction set takes a minute to compile, so only AVX2 and the portable kernels are built.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    target_compile_definitions(vivarium_core PUBLIC "HWY_DISABLED_TARGETS=(~(HWY_AVX2|HWY_EMU128|HWY_SCALAR))")
endif()

# Core has no Qt resources, so the rules that we ship are compiled in as text.
file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/rules/*.rule)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rule_files})
set(SHIPPED_RULES "")
foreach(rule_file IN LISTS rule_files)
    cmake_path(GET rule_file STEM rule_name)
    file(READ ${rule_file} rule_text)
    string(APPEND SHIPPED_RULES "ShippedRule{\"${rule_name}\", R\"rule(${rule_text})rule\"},\n")
endforeach()
configure_file(rules/tables/shipped_rules.cpp.in shipped_rules.cpp @ONLY)
target_sources(vivarium_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_rules.cpp)
