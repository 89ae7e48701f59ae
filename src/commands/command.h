/* The subcommands of `loam`: what each takes, and a command line that has been checked against it.
 */
#pragma once

#include "loam-util.h"
#include "st.h"

typedef struct LoamInvocation LoamInvocation;

typedef enum {
  LOAM_EXIT_DONE = 0,
  LOAM_EXIT_FAILED = 1,
  LOAM_EXIT_USAGE = 2,
  LOAM_EXIT_NO_WORLD = 3,
} LoamExit;

typedef enum {
  LOAM_VALUE_NONE,  /* An option that is only present or absent. */
  LOAM_VALUE_TEXT,  /* In UTF-8. */
  LOAM_VALUE_INPUT, /* Text, or "-" for standard input. */
  LOAM_VALUE_PATH,
  LOAM_VALUE_TONEL,   /* A file or a folder, which is read before the command runs. */
  LOAM_VALUE_FILE,    /* A file of any kind, which is read before the command runs. */
  LOAM_VALUE_CHOICE,  /* One of the words in the placeholder, which has "|" between them. */
  LOAM_VALUE_NUMBER,  /* A whole one, from 1. */
  LOAM_VALUE_NUMBERS, /* With commas between them. */
  LOAM_VALUE_SECONDS,
  LOAM_VALUE_HOST,
} LoamValueKind;

typedef enum {
  LOAM_PARAMETER_DEFAULT = 0,
  LOAM_PARAMETER_OPTIONAL = 1 << 0, /* For an operand; every option is. */
  LOAM_PARAMETER_REPEATS = 1 << 1,
  /* It decides where the user's data goes, so it is never passed on to a window. */
  LOAM_PARAMETER_LOCAL = 1 << 2,
} LoamParameterFlags;

/* An option, whose name begins with "--", or else an operand. A table ends in { NULL }. */
typedef struct {
  const char *name;
  LoamValueKind kind;
  const char *placeholder; /* For an option's value. */
  const char *help;
  LoamParameterFlags flags;
} LoamParameter;

typedef enum {
  LOAM_ACCESS_NONE,  /* The invocation has no runtime. */
  LOAM_ACCESS_READ,  /* Beside any writer. */
  LOAM_ACCESS_WRITE, /* As the one writer, or else through the window that is. */
  LOAM_ACCESS_RUN,   /* As the one writer, with timers. */
  LOAM_ACCESS_SCRATCH,
} LoamAccess;

typedef struct LoamArguments LoamArguments;

typedef struct {
  const char *name;
  const char *summary;
  const LoamParameter *parameters; /* May be NULL. */
  LoamAccess access;
  /* Ends, now or from the main loop, in exactly one call of loam_invocation_finish(). */
  void (*run) (LoamInvocation *invocation);
  LoamAccess (*choose_access) (const LoamArguments *arguments); /* Overrides access; or NULL. */
  gboolean needs_world; /* It could do nothing in an empty world, and so makes none. */
} LoamCommand;

/* Every command, in the order of `loam --help`. Each is defined as loam_NAME_command. */
/* clang-format off */
#define LOAM_COMMANDS(X) \
  X (ask) X (eval) X (test) X (cards) X (search) X (add) X (show) X (press) X (prompt) X (tool) \
  X (history) X (undo) X (redo) X (restore) X (trash) X (export) X (share) X (import) X (trust) \
  X (check) X (run) X (log) X (key) X (spotlight) X (mcp)
/* clang-format on */

#define LOAM_DECLARE_COMMAND(name) extern const LoamCommand loam_##name##_command;
LOAM_COMMANDS (LOAM_DECLARE_COMMAND)

extern const LoamParameter loam_common_parameters[];

const LoamCommand *loam_command_find (const char *name); /* Or NULL. */
char *loam_command_usage (const LoamCommand *command);   /* One line. */
char *loam_command_help (const LoamCommand *command);    /* With NULL, for the whole program. */

/* ---- Arguments ---- */

struct LoamArguments {
  const LoamCommand *command;
  char **words;       /* As they were given, without the command's name. */
  GHashTable *values; /* A parameter's name -> a GPtrArray of text. */
  gboolean wants_help;

  /* What loam_arguments_read_input() found. */
  char *directory;
  char *input;       /* Or NULL. */
  GArray *sources;   /* Of StSource; it owns their strings. */
  GPtrArray *unread; /* Why some files could not be read, as sentences. */
};

/* An error says what is wrong with the usage. */
LoamArguments *loam_arguments_parse (const LoamCommand *command, const char *const *words,
                                     GError **error);
void loam_arguments_free (LoamArguments *arguments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamArguments, loam_arguments_free)

/* Reads standard input and files, where the arguments name them. */
gboolean loam_arguments_read_input (LoamArguments *arguments, GError **error);

/* Parsed and read arguments, for another process. */
#define LOAM_ARGUMENTS_TYPE "(saayayaya(ayay))"
GVariant *loam_arguments_serialize (const LoamArguments *arguments);
LoamArguments *loam_arguments_deserialize (GVariant *serialized, GError **error);

LoamAccess loam_arguments_get_access (const LoamArguments *arguments);
/* The name of the first LOAM_PARAMETER_LOCAL option that was given, or NULL. */
const char *loam_arguments_find_local (const LoamArguments *arguments);

/* By a parameter's name. One that is absent reads as NULL, 0 or an empty array. */
gboolean loam_arguments_has (const LoamArguments *arguments, const char *name);
const char *loam_arguments_get (const LoamArguments *arguments, const char *name);
const char *loam_arguments_get_input (const LoamArguments *arguments, const char *name);
char *loam_arguments_get_path (const LoamArguments *arguments, const char *name); /* Absolute. */
gint64 loam_arguments_get_number (const LoamArguments *arguments, const char *name);
GArray *loam_arguments_get_numbers (const LoamArguments *arguments, const char *name);
gint64 loam_arguments_get_microseconds (const LoamArguments *arguments, const char *name);

/* The world that they name; NULL for a scratch one. */
char *loam_arguments_get_world (const LoamArguments *arguments);
