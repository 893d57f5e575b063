ACLOCAL_AMFLAGS = -I m4
# gettext brings its own makefile.
SUBDIRS = src/po
AM_CPPFLAGS = -include config.h -I$(srcdir)/src
AM_CFLAGS = $(LANGUAGE_CFLAGS) $(THREAD_FLAGS)
AM_LDFLAGS = $(THREAD_FLAGS)

EXTRA_DIST = bootstrap
CLEANFILES =
BUILT_SOURCES =
dist_doc_DATA = README NEWS docs/architecture.md docs/limits.md docs/speed.md docs/systems.md
dist_man_MANS = docs/eight.1

# Each folder's local.am adds its files to one of these two. libcore is what the public header needs,
# and libcommand the rest but main.
noinst_LTLIBRARIES = libcore.la
noinst_LIBRARIES = libcommand.a
libcore_la_SOURCES =
libcommand_a_SOURCES =
nodist_libcommand_a_SOURCES =
# The compiler's warnings are for the source, and not for the tests.
libcore_la_CFLAGS = $(AM_CFLAGS) $(WARNING_CFLAGS)
libcommand_a_CFLAGS = $(libcore_la_CFLAGS)
eight_CFLAGS = $(libcore_la_CFLAGS)

# One eight.exe that needs no DLL but the system's, from a cross build in a folder of its own.
WINDOWS_HOST = x86_64-w64-mingw32
windows:
	$(AM_V_at)test -f cross/Makefile || { $(MKDIR_P) cross && cd cross && \
		'$(abs_srcdir)/configure' --quiet --host=$(WINDOWS_HOST) --disable-shared \
		CC=$(WINDOWS_HOST)-gcc CFLAGS=-O2 LDFLAGS='-s -static' PKG_CONFIG=false \
		$(WINDOWS_CONFIGURE_FLAGS); }
	$(AM_V_at)cd cross && $(MAKE) $(AM_MAKEFLAGS) eight.exe
	$(AM_V_GEN)cp cross/eight.exe eight.exe

# What depends on this is made again at each make.
always:

.PHONY: always windows

# The tarball ships eight.html beside the source, and few of its users could build it again.
MAINTAINERCLEANFILES = eight.html
clean-local:
	rm -rf amalgamation bench cross eight.exe
	test '$(srcdir)' = . || rm -f eight.html

include tests/local.am
include src/puzzle/local.am
include src/platform/local.am
include src/text/local.am
include src/console/local.am
include src/format/local.am
include src/search/local.am
include src/judge/local.am
include src/generate/local.am
include src/stress/local.am
include src/explain/local.am
include src/library/local.am
include src/cli/local.am
include src/po/local.am
