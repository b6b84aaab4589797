# Compiles the translations into vivarium_core as :/i18n/vivarium_de.qm and so on, and adds the target that updates them.
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB ts_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
qt_add_lrelease(vivarium_core TS_FILES ${ts_files} QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
# Uncompressed, a translation is read in place, which costs the command line no time.
qt_add_resources(vivarium_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files}
    OPTIONS --no-compress)

# Without locations, the files change only when a string does.
set(lupdate $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete -source-language en
    -disable-heuristic number -tr-function-alias QT_TRANSLATE_NOOP+=translatable -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui
    ${CMAKE_CURRENT_BINARY_DIR}/pattern_texts.h)
set(VIVARIUM_LUPDATE ${lupdate} PARENT_SCOPE)

set(english ${CMAKE_CURRENT_LIST_DIR}/vivarium_en.ts)
list(REMOVE_ITEM ts_files ${english})
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${ts_files}
    COMMAND ${lupdate} -pluralonly -ts ${english}
    VERBATIM)
