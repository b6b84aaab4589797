# Apart from vivarium_ui, so that only the editor needs Qt Network.
add_library(vivarium_instance STATIC)
vivarium_sources(vivarium_instance ${CMAKE_CURRENT_SOURCE_DIR}/instance)
set_target_properties(vivarium_instance PROPERTIES AUTOMOC ON)
target_link_libraries(vivarium_instance PUBLIC Qt6::Core PRIVATE Qt6::Gui Qt6::Network)

add_executable(vivarium WIN32 MACOSX_BUNDLE)
vivarium_sources(vivarium ${CMAKE_CURRENT_SOURCE_DIR}/editor)
target_compile_definitions(vivarium PRIVATE VIVARIUM_ID="${VIVARIUM_ID}")
target_link_libraries(vivarium PRIVATE vivarium_instance vivarium_ui)

add_executable(vivarium-cli)
vivarium_sources(vivarium-cli ${CMAKE_CURRENT_SOURCE_DIR}/cli)
target_link_libraries(vivarium-cli PRIVATE vivarium_graphics)

foreach(program vivarium vivarium-cli)
    target_compile_definitions(${program} PRIVATE VIVARIUM_VERSION="${PROJECT_VERSION}")
    if(LINUX)
        # Each library that is loaded for nothing costs time and memory at every start.
        target_link_options(${program} PRIVATE LINKER:--as-needed)
    endif()
endforeach()

include(GNUInstallDirs)
install(TARGETS vivarium vivarium-cli BUNDLE DESTINATION .)
