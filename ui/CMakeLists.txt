add_library(vivarium_ui STATIC)
vivarium_sources(vivarium_ui ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(vivarium_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(vivarium_ui PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
target_link_libraries(vivarium_ui PUBLIC vivarium_core Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg Qt6::Concurrent)

# resources/icons/play.svg is :/icons/play.svg, and so on.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
if(resources)
    qt_add_resources(vivarium_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
endif()
