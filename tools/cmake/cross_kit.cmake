# The libraries of a cross build, from the headers and sources that tools/cross-build has gathered.

include_directories(SYSTEM ${KOROL_CROSS_KIT}/include)
foreach(header_only Boost::headers nlohmann_json::nlohmann_json fmt::fmt)
  add_library(${header_only} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

enable_language(C)
function(korol_kit_library name)
  file(GLOB sources ${ARGN})
  string(MAKE_C_IDENTIFIER ${name} built)
  add_library(${built} STATIC ${sources})
  target_compile_options(${built} PRIVATE -w -O1)
  add_library(${name} ALIAS ${built})
endfunction()

korol_kit_library(Boost::program_options ${KOROL_CROSS_KIT}/boost/libs/program_options/src/*.cpp)
korol_kit_library(Boost::filesystem ${KOROL_CROSS_KIT}/boost/libs/filesystem/src/*.cpp)
korol_kit_library(utf8proc::utf8proc ${KOROL_CROSS_KIT}/utf8proc/utf8proc.c)
target_include_directories(utf8proc__utf8proc SYSTEM PUBLIC ${KOROL_CROSS_KIT}/utf8proc)
target_compile_definitions(utf8proc__utf8proc PUBLIC UTF8PROC_STATIC)
korol_kit_library(zstd::zstd ${KOROL_CROSS_KIT}/zstd/lib/*/*.c)
target_include_directories(zstd__zstd SYSTEM PUBLIC ${KOROL_CROSS_KIT}/zstd/lib)
target_compile_definitions(zstd__zstd PRIVATE ZSTD_DISABLE_ASM)
target_compile_options(zstd__zstd PRIVATE -O2)

if(WIN32)
  korol_kit_library(Iconv::Iconv ${KOROL_CROSS_KIT}/glib/glib/win_iconv.c)
  target_include_directories(Iconv__Iconv SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/iconv)
  # It comes without a header.
  file(CONFIGURE OUTPUT iconv/iconv.h CONTENT [[
    #include <stddef.h>
    typedef void* iconv_t;
    extern "C" iconv_t iconv_open(const char*, const char*);
    extern "C" int iconv_close(iconv_t);
    extern "C" size_t iconv(iconv_t, char**, size_t*, char**, size_t*);
  ]])
  # What Boost.Process needs under MinGW.
  target_compile_definitions(Boost__filesystem INTERFACE WIN32_LEAN_AND_MEAN __kernel_entry=)
  target_link_libraries(Boost__filesystem INTERFACE ws2_32)
  # A search's frames are large, and Windows gives a thread only what the program's header asks for.
  add_link_options(-static -Wl,--stack,8388608)
else()
  add_library(Iconv::Iconv INTERFACE IMPORTED)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
