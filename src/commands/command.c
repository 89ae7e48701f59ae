#include "commands/command.h"

#define HELP_COLUMN 28

#define ADDRESS(name) &loam_##name##_command,
static const LoamCommand *const commands[] = { LOAM_COMMANDS (ADDRESS) };

const LoamParameter loam_common_parameters[] = {
  { "--world", LOAM_VALUE_PATH, "FILE", "The world; else $LOAM_WORLD, else the default one" },
  { "--scratch", LOAM_VALUE_NONE, NULL, "Use an empty world, and throw it away" },
  { "--safe", LOAM_VALUE_NONE, NULL, "Do not run the world's code automatically" },
  { "--allow-host", LOAM_VALUE_HOST, "HOST[:PORT]", "Grant a host to the world's code for this run",
    LOAM_PARAMETER_REPEATS },
  { NULL },
};

const LoamCommand *
loam_command_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

static char *
spell (const LoamParameter *parameter)
{
  return g_strjoin (" ", parameter->name, parameter->placeholder, NULL);
}

char *
loam_command_usage (const LoamCommand *command)
{
  GString *usage = g_string_new ("Usage: loam ");

  g_string_append (usage, command->name);
  for (const LoamParameter *each = command->parameters; each && each->name; each++) {
    g_autofree char *spelling = spell (each);
    gboolean optional = each->name[0] == '-' || (each->flags & LOAM_PARAMETER_OPTIONAL) != 0;

    g_string_append_printf (usage, " %s%s%s%s", optional ? "[" : "", spelling, optional ? "]" : "",
                            (each->flags & LOAM_PARAMETER_REPEATS) != 0 ? "..." : "");
  }
  return g_string_free (usage, FALSE);
}

static void
append_parameters (GString *help, const LoamParameter *parameters)
{
  for (const LoamParameter *each = parameters; each && each->name; each++) {
    g_autofree char *spelling = spell (each);

    g_string_append_printf (help, "  %-*s  %s\n", HELP_COLUMN - 4, spelling, each->help);
  }
}

static void
append_overview (GString *help)
{
  g_string_append (
      help, "Usage: loam [--world FILE] [--safe] [--allow-clients] [--card=ID] [FILE.loam]\n"
            "       loam [--world FILE] FILE.loamcard...\n"
            "       loam --background\n"
            "       loam COMMAND [OPTION]... [ARGUMENT]...\n\n"
            "Without a command, opens the canvas. With --allow-clients, the commands\n"
            "below can change the world while its window is open. --card starts at that\n"
            "card. --background runs the default world with its window closed, if Preferences\n"
            "allow that.\n\n"
            "Commands:\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-11s%s\n", commands[i]->name, commands[i]->summary);
}

char *
loam_command_help (const LoamCommand *command)
{
  GString *help = g_string_new (NULL);

  if (!command) {
    append_overview (help);
  } else {
    g_autofree char *usage = loam_command_usage (command);

    g_string_append_printf (help, "%s\n\n%s.\n%s", usage, command->summary,
                            command->parameters ? "\n" : "");
    append_parameters (help, command->parameters);
  }
  g_string_append (help, "\nEvery command takes:\n");
  append_parameters (help, loam_common_parameters);
  g_string_append_printf (help, "  %-*s%s\n", HELP_COLUMN - 2, "--help", "Describe the command");
  g_string_append (help, "\nExit status: 0 done, 1 the work failed, 2 wrong usage,\n"
                         "3 the world cannot be opened.\n");
  return g_string_free (help, FALSE);
}
