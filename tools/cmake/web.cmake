# What the web build delivers: korol.html, and the same for a static host in site/.

add_executable(korol-worker)
target_link_libraries(korol-worker PRIVATE korol_no_system korol_worker)
set(worker ${PROJECT_SOURCE_DIR}/protocol/worker)
set_property(TARGET korol-worker APPEND PROPERTY LINK_DEPENDS ${worker}/worker.js)
target_link_options(korol-worker PRIVATE --no-entry --extern-post-js=${worker}/worker.js
  -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_NAME=createKorol -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_korol_start,_korol_run,_free -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString
  -sALLOW_TABLE_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
target_link_options(korol-pack PRIVATE -sNODERAWFS -sEXIT_RUNTIME)

# The file travels alone, so it ends with the licences of what is in it, as a comment.
set(licences "<!--")
foreach(file ${PROJECT_SOURCE_DIR}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
    /usr/share/doc/libfmt-dev/copyright /usr/share/doc/nlohmann-json3-dev/copyright /usr/share/doc/libutf8proc-dev/copyright)
  file(READ ${file} text)
  string(REPLACE "-->" "->" text "${text}")
  string(APPEND licences "\n${text}")
endforeach()
file(CONFIGURE OUTPUT licences.txt @ONLY CONTENT "@licences@-->\n")

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(pack ${CMAKE_CROSSCOMPILING_EMULATOR} bin/korol-pack.js)
add_custom_command(OUTPUT korol.html site/index.html site/icon.png
  DEPENDS korol-worker korol-pack ${PROJECT_BINARY_DIR}/licences.txt ${worker}/offline.js ${worker}/manifest.json
  COMMAND gzip -9nc bin/korol-worker.wasm | base64 --wrap=0 > code.txt
  COMMAND ${pack} file bin/korol-worker.js code.txt > korol.html
  COMMAND ${pack} site bin/korol-worker.js code.txt > site/index.html
  COMMAND tee --append korol.html site/index.html < licences.txt > /dev/null
  COMMAND ${pack} icon | ${RSVG_CONVERT} --width=512 --output=site/icon.png
  COMMAND ${CMAKE_COMMAND} -E copy ${worker}/offline.js ${worker}/manifest.json site)
add_custom_target(web DEPENDS korol.html)
