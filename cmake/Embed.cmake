# cmake -DOUTPUT=x.cpp -DROOT=folder -DFILES=a;b -DCHART_JS=file -P Embed.cmake
# Writes the definition of ui::assets(), with each file as a string literal.
function(embed name file)
  file(READ ${file} content)
  file(APPEND ${OUTPUT} "        {\"${name}\", R\"taikai_asset(${content})taikai_asset\"sv},\n")
endfunction()

file(WRITE ${OUTPUT} "#include <taikai/ui/assets.hpp>\n
std::span<const taikai::ui::Asset> taikai::ui::assets() {
    using namespace std::string_view_literals;
    static constexpr Asset all[] = {\n")
foreach(name IN LISTS FILES)
  embed(${name} ${ROOT}/${name})
endforeach()
embed(chart.js ${CHART_JS})
file(APPEND ${OUTPUT} "    };\n    return all;\n}\n")
