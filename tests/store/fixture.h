/* The least of a world that the store needs around it: a bare VM whose turns are committed. */
#pragma once

#include "store/export.h"
#include "store/history.h"

typedef struct {
  StVm *vm;
  LoamStore *store;
  char *path; /* NULL for a scratch world. */
} World;

StVm *new_vm (void);

World *world_open (const char *path, LoamStoreMode mode, GError **error);
World *world_new (void); /* A file in the test's own folder. */
void world_free (World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (World, world_free)

void world_close (World *world);
void world_reopen (World *world); /* With a new VM; closed or not. */

/* These commit nothing. The first answers ST_NONE, having rolled back, if the code fails. */
StValue world_evaluate (World *world, StValue self, const char *code);
void world_load (World *world, const char *tonel);
char *world_print (World *world, const char *code);

/* One turn; with no action, a quiet one. Rolls back if the commit fails. */
gboolean world_turn (World *world, LoamAction *action, const char *code, GError **error);
/* Each of these is an action of its own, and answers its id. Either text may be NULL. */
guint64 world_act (World *world, const char *tonel, const char *code);
guint64 world_put_card (World *world, guint card, const char *code, gint64 x);
guint64 world_commit_record (World *world, LoamRecord *record); /* Takes the record. */

StValue world_card_object (World *world, guint card); /* ST_NONE if there is no such card. */
void world_undo (World *world, guint64 id);
void world_redo (World *world);
void world_import (World *world, const char *folder);

#define assert_prints(world, code, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *printed_ = world_print (world, code);                                         \
    g_assert_cmpstr (printed_, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr (text, part))                                                                      \
      g_error ("%s: \"%s\" is not in \"%s\"", G_STRLOC, part, text);                               \
  }                                                                                                \
  G_STMT_END

/* Until the test ends. The clock runs on from there. */
void set_clock (gint64 now);
void move_clock (gint64 span);

char *copy_format_1 (void); /* The path of a new copy of the sample. In test-faults.c. */

void assert_sound (const char *path);

char *new_test_path (const char *name); /* Never the same twice; its folder exists. */
GBytes *read_bytes (const char *path);
/* Answers the first value, if there is one. What it changes gets new checksums. */
gint64 run_sql (const char *path, const char *sql);
/* Every file in a folder and below it, each after its relative path, as one text. */
char *read_folder (const char *folder);
guint count_files_with (const char *path, const char *text); /* In it and below it. */
void remove_folder (const char *folder);

/* A class Box with the slots a and b, and their accessors. */
extern const char box_class[];

void add_dropped_tests (void);
void add_export_tests (void);
void add_fault_tests (void);
void add_file_tests (void);
void add_history_tests (void);
void add_keeper_tests (void);
void add_loader_tests (void);
void add_model_tests (void);
void add_object_tests (void);
void add_past_tests (void);
void add_sandbox_tests (void);
void add_trash_tests (void);
void add_upkeep_tests (void);
