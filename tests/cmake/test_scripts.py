"""The build's own logic, each part in a project of a few lines."""

import os
import shutil
import subprocess

import pytest

from conftest import BUILD, ROOT

PACKAGE = "lib/cmake/httplib/httplibConfig.cmake"


def configure(taikai, body, *options, **environment):
    """Returns the exit status, and the messages without CMake's line breaks."""
    taikai.write("CMakeLists.txt", f"cmake_minimum_required(VERSION 3.22)\nproject(Small NONE)\n{body}")
    done = subprocess.run(["cmake", "-S", ".", "-B", "build", *options], cwd=taikai.folder, capture_output=True,
                          text=True, env={**os.environ, **environment})
    return done.returncode, " ".join(done.stderr.split())


@pytest.mark.parametrize("banner, complaint", [
    ("/*!\n * Chart.js v3.9.1\n */", None),
    ("/*!\n * Chart.js v4.4.1\n */", "is version 4.4.1"),
    ("/*!\n * Chart.js v2.9.4\n */", "is version 2.9.4"),
    ("/*!\n * Chart.js v30.0.0\n */", "is version 30.0.0"),
    ("<html>Not found</html>", "is not marked with a version"),
    (None, "was not found"),
])
def test_only_chart_js_3_is_accepted(taikai, banner, complaint):
    if banner:
        taikai.write("chart.min.js", banner)
    status, messages = configure(taikai, f'include("{ROOT}/cmake/ChartJs.cmake")',
                                 f"-DTAIKAI_CHART_JS={taikai.folder}/chart.min.js")
    if complaint:
        assert status != 0 and complaint in messages and "-DTAIKAI_CHART_JS=" in messages
    else:
        assert (status, messages) == (0, "")


def find_httplib(taikai, files):
    """Looks in a prefix that holds only `files`."""
    for name, text in files.items():
        taikai.write(f"prefix/{name}", text)
    body = f"""find_package(PkgConfig REQUIRED)
        set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
        set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
        include("{ROOT}/cmake/Httplib.cmake")
        get_target_property(libraries taikai_httplib INTERFACE_LINK_LIBRARIES)
        get_target_property(folders taikai_httplib INTERFACE_INCLUDE_DIRECTORIES)
        message("using ${{libraries}} ${{folders}}")"""
    return configure(taikai, body, f"-DCMAKE_PREFIX_PATH={taikai.folder}/prefix",
                     PKG_CONFIG_LIBDIR=f"{taikai.folder}/prefix/lib/pkgconfig", PKG_CONFIG_PATH="")


@pytest.mark.parametrize("files, used", [
    ({PACKAGE: "set(HTTPLIB_IS_COMPILED ON)\nadd_library(httplib::httplib INTERFACE IMPORTED)"}, "httplib::httplib"),
    ({PACKAGE: "set(HTTPLIB_IS_COMPILED OFF)\nset(HTTPLIB_INCLUDE_DIR /from/package)"}, "/from/package"),
    ({"lib/pkgconfig/cpp-httplib.pc": "Name: cpp-httplib\nDescription: HTTP\nVersion: 1\n"}, "PkgConfig::cpp_httplib"),
    ({"include/httplib.h": "inline Server::Server()\n"}, "/prefix/include"),
])
def test_cpp_httplib_is_found_however_it_is_packaged(taikai, files, used):
    status, messages = find_httplib(taikai, files)
    assert status == 0 and used in messages


@pytest.mark.parametrize("files, complaint", [
    ({}, "was not found"),
    ({"include/httplib.h": "class Server;\n"}, "needs a library"),
])
def test_a_missing_or_partial_cpp_httplib_is_named(taikai, files, complaint):
    status, messages = find_httplib(taikai, files)
    assert status != 0 and complaint in messages and "-DTAIKAI_HTTPLIB_DIR=" in messages


@pytest.mark.skipif(not (BUILD / "lib/taikai/libtaikai-mpi.so").exists(), reason="this build has no MPI")
def test_dev_build_picks_up_mpi_once_it_is_installed(taikai):
    shutil.copy(ROOT / "dev", taikai.folder)
    taikai.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.22)
        project(Small CXX)
        set(CMAKE_CXX_STANDARD 20)
        if(DEFINED ENV{{HIDE_MPI}})
          set(CMAKE_FIND_ROOT_PATH "{taikai.folder}/nothing")
          foreach(kind PROGRAM LIBRARY INCLUDE)
            set(CMAKE_FIND_ROOT_PATH_MODE_${{kind}} ONLY)
          endforeach()
        endif()
        add_library(taikai_warnings INTERFACE)
        include_directories("{BUILD}/include/cluster")
        add_custom_target(taikai_cluster)
        add_custom_target(program)
        add_dependencies(program taikai_cluster)
        add_subdirectory("{ROOT}/framework/cluster/mpi" mpi)""")
    module = taikai.folder / "build/lib/taikai/libtaikai-mpi.so"
    subprocess.run([taikai.folder / "dev", "build"], env={**os.environ, "HIDE_MPI": "1"}, check=True)
    assert not module.exists()
    subprocess.run([taikai.folder / "dev", "build"], check=True)
    assert module.exists()


def test_the_manual_is_installed_with_what_it_links_to_and_no_more(taikai):
    shipped = {
        "README.md": "[a report](reports/README.md#top), [lost](lost.md), [outside](../outside.md), [all](.)",
        "docs/unlinked.md": "[a; b](../src/a.hpp) `x[0](y)` [folder](../examples/) [back](../README.md)",
        "reports/README.md": "[cup](cup/report.html)",
        "reports/cup/report.html": "",
        "src/a.hpp": "",
        "examples/deep/one.yaml": "",
    }
    for name, text in {**shipped, "reports/mine/report.html": "", "src/b.hpp": "", "../outside.md": ""}.items():
        taikai.write(f"checkout/{name}", text)
    manual = taikai.folder / "installed/manual"
    subprocess.run(["cmake", f"-DROOT={taikai.folder}/checkout", f"-DDESTINATION={manual}", "-P",
                    ROOT / "cmake/InstallManual.cmake"], check=True)
    assert {file for file in manual.parent.rglob("*") if file.is_file()} == {manual / name for name in shipped}
