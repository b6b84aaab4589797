add_library(vivarium_ui STATIC)
vivarium_sources(vivarium_ui ${CMAKE_CURRENT_SOURCE_DIR})
vivarium_compile_quickly(vivarium_ui -O1 ${VIVARIUM_WIDGET_HEADERS})
set_target_properties(vivarium_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(vivarium_ui PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
target_link_libraries(vivarium_ui PUBLIC vivarium_core Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg Qt6::Concurrent)

find_package(GIF REQUIRED)
target_link_libraries(vivarium_ui PUBLIC GIF::GIF)

# all_tools.h includes each tools/*_tool.h, so that a row in the table of tools/tool_set.cpp is all that a new one needs.
file(GLOB tools CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/tools/*_tool.h)
list(TRANSFORM tools REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" tools ${tools})
file(CONFIGURE OUTPUT generated/all_tools.h CONTENT "${tools}" @ONLY)
target_include_directories(vivarium_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# resources/icons/play.svg is :/icons/play.svg, and so on.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
if(resources)
    qt_add_resources(vivarium_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
endif()

# The manual that F1 shows: docs/rules.md is :/docs/rules.md.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(vivarium_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# Shows lupdate the name and the description of each built-in pattern: its #N line and its first #C line.
file(GLOB_RECURSE patterns ${PROJECT_SOURCE_DIR}/resources/patterns/*.rle)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patterns})
set(texts "")
foreach(pattern IN LISTS patterns)
    file(STRINGS ${pattern} lines REGEX "^#[NC] " LIMIT_COUNT 2 ENCODING UTF-8)
    foreach(line IN LISTS lines)
        string(SUBSTRING "${line}" 3 -1 text)
        string(APPEND texts "QT_TRANSLATE_NOOP(\"Patterns\", \"${text}\");\n")
    endforeach()
endforeach()
file(CONFIGURE OUTPUT pattern_texts.h CONTENT "${texts}" @ONLY)
target_sources(vivarium_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pattern_texts.h)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)

# The command line uses these too. In one unit with their folder, they would make it load the widget libraries.
set_source_files_properties(view/pictures.cpp library/builtin_patterns.cpp library/library_entry.cpp
    library/pattern_facts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
