/* A world's three files: itself, its log and the log's index. SQLite reaches them through vfs.c.
 *
 * They are held by their descriptors, so whatever happens to their names, nothing is ever written
 * into a file that replaced one of them. Pages get a checksum (seal.h) when written, which is
 * verified when they are read. A log is used only if it starts from this very version of the file.
 *
 * A writer reads the file once, into its mirror, and keeps that up to date. So it still has the
 * whole world when another program has overwritten the file. */
#pragma once

#include <sqlite3.h>

#include "store/log-index.h"
#include "store/seal.h"

#define LOAM_LOG_HEADER_SIZE 32
#define LOAM_LOG_FRAME_SIZE (24 + LOAM_PAGE_SIZE)

typedef struct {
  sqlite3_vfs vfs; /* Each disk has its own, which is how SQLite's calls find the disk. */
  char *path;      /* Without links. */
  int fd;
  int lock_level;
  gboolean is_writer;
  gboolean may_write; /* To the file and beside it. */
  struct stat seen;   /* The file after our own last change to it. */

  guint8 *mirror;
  gsize mirror_length, mirror_room;

  gboolean is_sealed;
  gboolean is_sealing; /* A VACUUM is giving it seals, so only the new pages have them. */
  LoamStamp stamp;
  LoamStamp next_stamp; /* Of the checkpoint under way; its number is 0 between them. */

  /* These are found when SQLite first asks for them. See disk-log.c. */
  gboolean is_attached;
  char *log_path; /* NULL if the log at the usual path belongs to another file. */
  int log_fd;     /* -1 until there is a log. */
  gboolean had_log;
  char *stray_log; /* Where a log that belonged to another file was moved to. */
  gboolean log_was_damaged;
  gboolean is_log_noted, is_log_new;
  LoamLogIndex index;

  gboolean has_failed;
  int cause;        /* The errno of the last failure. */
  gint64 bad_page;  /* The last one that failed its check; 0 if that was in the log. */
  gboolean is_torn; /* That page was sound, but newer than the file's stamp. */
} LoamDisk;

/* Answers NULL with errno set on failure. A writer must then call loam_disk_take(). */
LoamDisk *loam_disk_open (const char *path, gboolean is_writer);
void loam_disk_free (LoamDisk *disk); /* After SQLite has closed. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamDisk, loam_disk_free)

/* Takes the writer's lock and fills the mirror. Never waits: fails with errno set. */
gboolean loam_disk_take (LoamDisk *disk);

/* Honours the permission bits even for a user who could ignore them, such as root. */
gboolean loam_path_is_writable (const char *path);

/* Whether a writer's file holds anything but what the writer put there. Unless it is thorough, it
 * trusts the file's times. */
gboolean loam_disk_was_overwritten (LoamDisk *disk, gboolean is_thorough);
gboolean loam_disk_was_touched (LoamDisk *disk); /* A cheap test to make first. */
gboolean loam_disk_is_intact (LoamDisk *disk);   /* Checks every page of a file without a log. */

/* These answer SQLite statuses. */
int loam_disk_read (LoamDisk *disk, guint8 *data, int length, gint64 offset);
int loam_disk_write (LoamDisk *disk, const guint8 *data, int length, gint64 offset);
int loam_disk_make_room (LoamDisk *disk, gint64 size);
int loam_disk_truncate (LoamDisk *disk, gint64 size);
int loam_disk_sync (LoamDisk *disk);
gint64 loam_disk_get_size (LoamDisk *disk);

int loam_disk_fail (LoamDisk *disk, int status); /* Remembers errno. */
/* Checks and unseals a page that was just read. */
int loam_disk_accept_page (LoamDisk *disk, guint8 *page, gint64 number);
gboolean loam_disk_read_stamp (LoamDisk *disk); /* FALSE if it is garbled. */

/* ---- The log ---- */

int loam_disk_attach_log (LoamDisk *disk); /* While SQLite holds its shared lock. */
/* After SQLite has closed. The last to leave deletes an empty log and its index. */
void loam_disk_detach_log (LoamDisk *disk);
void loam_disk_discard_log (LoamDisk *disk); /* Deletes both, whatever they hold. */
/* Whether both are where another program would look for them, and can be shared with it. */
gboolean loam_disk_log_is_in_place (LoamDisk *disk);

int loam_disk_read_log (LoamDisk *disk, guint8 *data, int length, gint64 offset);
int loam_disk_write_log (LoamDisk *disk, const guint8 *data, int length, gint64 offset);
gint64 loam_disk_get_log_size (LoamDisk *disk);
guint32 loam_disk_get_log_salt (LoamDisk *disk);

/* ---- vfs.c ---- */

void loam_disk_register_vfs (LoamDisk *disk);
void loam_disk_unregister_vfs (LoamDisk *disk);
