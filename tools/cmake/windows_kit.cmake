# What only the cross build for Windows compiles: iconv, Fathom, and libarchive with its unpackers.

set(kit ${KOROL_CROSS_KIT})

korol_kit_library(Iconv::Iconv ${kit}/glib/glib/win_iconv.c)
target_include_directories(Iconv__Iconv SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/iconv)
# It comes without a header.
file(CONFIGURE OUTPUT iconv/iconv.h CONTENT [[
  #include <stddef.h>
  typedef void* iconv_t;
  extern "C" iconv_t iconv_open(const char*, const char*);
  extern "C" int iconv_close(iconv_t);
  extern "C" size_t iconv(iconv_t, char**, size_t*, char**, size_t*);
]])

# A library that bulk work spends its time in. Those who link it find its headers in `folder`.
function(korol_fast_library name folder)
  korol_kit_library(${name} ${ARGN})
  string(MAKE_C_IDENTIFIER ${name} built)
  target_include_directories(${built} SYSTEM PUBLIC ${folder})
  target_compile_options(${built} PRIVATE -O2)
endfunction()

korol_fast_library(fathom::fathom ${kit}/fathom/src ${kit}/fathom/src/tbprobe.c)
# As Debian builds it.
target_compile_definitions(fathom__fathom PRIVATE TB_NO_THREADS TB_NO_HW_POP_COUNT)

korol_fast_library(ZLIB::ZLIB ${kit}/zlib ${kit}/zlib/inf*.c ${kit}/zlib/*32.c ${kit}/zlib/zutil.c)
korol_fast_library(lz4::lz4 ${kit}/lz4/lib ${kit}/lz4/lib/lz4.c)
set(bzip2 blocksort bzlib compress crctable decompress huffman randtable)
list(TRANSFORM bzip2 REPLACE .+ ${kit}/bzip2/\\0.c)
korol_fast_library(bzip2::bzip2 ${kit}/bzip2 ${bzip2})

set(xz ${kit}/xz-utils/src)
file(GLOB lzma ${xz}/liblzma/*/*.c)
list(FILTER lzma EXCLUDE REGEX "(encoder[a-z_]*|_mt|_small|tablegen|outqueue|hardware_[a-z]+)\\.c$")
korol_fast_library(lzma::lzma ${xz}/liblzma/api ${lzma})
file(GLOB lzma_folders ${xz}/liblzma/*/*.h)
list(TRANSFORM lzma_folders REPLACE "/[^/]+$" "")
target_include_directories(lzma__lzma PRIVATE ${xz}/common ${lzma_folders})
set(has STDBOOL_H STDINT_H INTTYPES_H DECODERS CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 DECODER_LZMA1 DECODER_LZMA2
  DECODER_DELTA DECODER_X86 DECODER_POWERPC DECODER_IA64 DECODER_ARM DECODER_ARMTHUMB DECODER_ARM64 DECODER_SPARC)
list(TRANSFORM has PREPEND HAVE_)
target_compile_definitions(lzma__lzma PRIVATE ${has} HAVE_VISIBILITY=0 TUKLIB_FAST_UNALIGNED_ACCESS PUBLIC LZMA_API_STATIC)

# Only what reads the formats that tools/tool/io/archive.cpp asks for.
set(archive acl check_magic cmdline cryptor entry entry_sparse entry_xattr hmac options ppmd8 random rb read
  read_add_passphrase read_set_options read_support_filter_bzip2 read_support_filter_lz4 read_support_filter_program
  read_support_filter_xz read_support_filter_zstd read_support_format_empty read_support_format_raw
  read_support_format_tar read_support_format_zip string string_sprintf util virtual windows)
list(TRANSFORM archive REPLACE .+ ${kit}/libarchive/libarchive/archive_\\0.c)
korol_fast_library(archive::archive ${kit}/libarchive/libarchive ${archive}
  ${kit}/libarchive/libarchive/filter_fork_windows.c ${kit}/libarchive/libarchive/xxhash.c)
# What its own configuration would find under MinGW.
set(has CTYPE_H ERRNO_H FCNTL_H INTTYPES_H IO_H LIMITS_H LOCALE_H PROCESS_H SIGNAL_H STDARG_H STDINT_H STDLIB_H STRING_H
  SYS_STAT_H SYS_TYPES_H TIME_H UNISTD_H WCHAR_H WCTYPE_H WINCRYPT_H BCRYPT_H
  DECL_INT32_MAX DECL_INT32_MIN DECL_INT64_MAX DECL_INT64_MIN DECL_INTMAX_MAX DECL_INTMAX_MIN DECL_SIZE_MAX DECL_SSIZE_MAX
  DECL_UINT32_MAX DECL_UINT64_MAX DECL_UINTMAX_MAX
  EILSEQ MBRTOWC MEMMOVE SETLOCALE STRCHR STRDUP STRERROR STRRCHR WCHAR_T WCRTOMB WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE
  ZLIB_H BZLIB_H LZMA_H LIBLZMA LZ4_H LIBLZ4 ZSTD_H LIBZSTD)
list(TRANSFORM has PREPEND HAVE_)
file(CONFIGURE OUTPUT libarchive/config.h CONTENT "#define __LIBARCHIVE_CONFIG_H_INCLUDED\n")
target_include_directories(archive__archive PRIVATE ${PROJECT_BINARY_DIR}/libarchive)
target_compile_definitions(archive__archive PRIVATE ${has} HAVE_CONFIG_H SIZEOF_WCHAR_T=2
  uid_t=short gid_t=short id_t=short PUBLIC LIBARCHIVE_STATIC)
target_link_libraries(archive__archive PRIVATE ZLIB::ZLIB bzip2::bzip2 lzma::lzma lz4::lz4 zstd::zstd bcrypt)

# What Boost.Process needs under MinGW.
target_compile_definitions(Boost__filesystem INTERFACE WIN32_LEAN_AND_MEAN __kernel_entry=)
target_link_libraries(Boost__filesystem INTERFACE ws2_32)
# A search's frames are large, and Windows gives a thread only what the program's header asks for.
add_link_options(-static -Wl,--stack,8388608)
