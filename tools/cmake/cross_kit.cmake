# The libraries of a cross build, from the headers and sources that tools/cross-build has gathered.

include_directories(SYSTEM ${KOROL_CROSS_KIT}/include)
foreach(header_only Boost::headers nlohmann_json::nlohmann_json fmt::fmt Iconv::Iconv)
  add_library(${header_only} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

file(GLOB program_options_sources ${KOROL_CROSS_KIT}/program_options/*.cpp)
add_library(boost_program_options STATIC ${program_options_sources})
target_compile_options(boost_program_options PRIVATE -w -O1)
target_compile_definitions(boost_program_options PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)
add_library(Boost::program_options ALIAS boost_program_options)

if(WIN32)
  # A search's frames are large, and Windows gives a thread only what the program's header asks for.
  add_link_options(-static -Wl,--stack,8388608)
else()
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
