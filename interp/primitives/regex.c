/* Regular expressions, on GRegex.
 *
 * A call into GRegex cannot be interrupted, its limit on backtracking counts anew from each place
 * where a match may start, and it validates all the text that is left. So a search is a series of
 * anchored attempts. Each covers WINDOW starting places under one limit and is shown only as much
 * text as it turns out to need, and the deadline is checked between them. */
#include "primitives/text.h"

#define WINDOW 128
/* About a fifth of a second, and 256 MB. PCRE does not count the steps of a loop that it has made
 * possessive, so that optimisation is turned off. */
#define MAX_STEPS 20000000
#define LIMITS "(*LIMIT_MATCH=%u)(*LIMIT_HEAP=262144)(*NO_AUTO_POSSESS)"
/* Where a single step can read all the text that it is shown, steps times bytes are limited too. */
#define MAX_BYTES_READ 1000000000
/* Enough for a window of the longest characters, and some more. */
#define FIRST_VISIBLE_BYTES (WINDOW * 5)
#define MAX_BOUNDS 10000000
#define MAX_CACHED 64

typedef enum { MODE_WHOLE, MODE_PREFIX, MODE_FIRST, MODE_ALL, N_MODES } Mode;

/* ---- Patterns ---- */

/* Pharo's additions to the usual syntax. */
static const struct {
  const char *spelling;
  const char *meaning;
} additions[] = {
  { "\\<", "(?:\\b(?=\\w))" },
  { "\\>", "(?:\\b(?<=\\w))" },
  { ":isAlphaNumeric:", "[\\p{L}\\d]" },
  { ":^isAlphaNumeric:", "[^\\p{L}\\d]" },
  { ":isDigit:", "\\d" },
  { ":^isDigit:", "\\D" },
  { ":isLetter:", "\\p{L}" },
  { ":^isLetter:", "\\P{L}" },
  { ":isLowercase:", "\\p{Ll}" },
  { ":^isLowercase:", "\\P{Ll}" },
  { ":isSeparator:", "\\s" },
  { ":^isSeparator:", "\\S" },
  { ":isUppercase:", "\\p{Lu}" },
  { ":^isUppercase:", "\\P{Lu}" },
  { ":isVowel:", "[aeiouAEIOU]" },
  { ":^isVowel:", "[^aeiouAEIOU]" },
  /* PCRE's \C would match part of a character. */
  { "\\C", "C" },
};

/* Answers how many bytes of the pattern it replaced. */
static gsize
append_addition (GString *out, const char *pattern)
{
  for (gsize i = 0; i < G_N_ELEMENTS (additions); i++) {
    gsize length = strlen (additions[i].spelling);
    if (strncmp (pattern, additions[i].spelling, length) == 0) {
      g_string_append (out, additions[i].meaning);
      return length;
    }
  }
  return 0;
}

static char *
translate (const GString *pattern)
{
  GString *out = g_string_sized_new (pattern->len);
  guint brackets = 0;

  for (gsize i = 0; i < pattern->len;) {
    const char *next = pattern->str + i;
    gsize replaced = brackets == 0 && strchr ("\\:", *next) ? append_addition (out, next) : 0;

    i += MAX (replaced, 1);
    if (replaced > 0)
      continue;
    if (*next == '\0') {
      g_string_append (out, "\\x00");
      continue;
    }
    g_string_append_c (out, *next);
    if (*next == '\\' && next[1] != '\0')
      g_string_append_c (out, pattern->str[i++]);
    else if (*next == '[' && (brackets == 0 || next[1] == ':'))
      brackets++;
    else if (*next == ']' && brackets > 0)
      brackets--;
  }
  return g_string_free (out, FALSE);
}

static gboolean
opens_atomic_group (const char *at)
{
  return g_str_has_prefix (at, "(*") || g_str_has_prefix (at, "(?<=")
         || g_str_has_prefix (at, "(?<!")
         || (at[1] == '?' && at[2] != '\0' && strchr (">=!", at[2]));
}

/* Whether it has a back reference, or a repetition that is never given back and so never counted:
 * a possessive one, or one in a lookaround or an atomic group. It may err towards yes. */
static gboolean
has_long_steps (const char *source)
{
  guint depth = 0; /* Inside such a group. */

  for (const char *at = source; *at != '\0'; at++) {
    if (*at == '\\' && at[1] != '\0') {
      if (strchr ("123456789gk", *++at))
        return TRUE;
    } else if (*at == '[') {
      for (at += at[1] == '^'; at[1] != '\0' && at[2] != '\0' && at[2] != ']'; at++)
        continue;
    } else if (g_str_has_prefix (at, "(?P=")) {
      return TRUE;
    } else if (*at == '(') {
      depth += depth > 0 || opens_atomic_group (at);
    } else if (*at == ')') {
      depth -= depth > 0;
    } else if (strchr ("*+}", *at) && (depth > 0 || at[1] == '+')) {
      return TRUE;
    }
  }
  return FALSE;
}

static GRegex *
compile (const char *source, Mode mode, gboolean ignore_case, guint steps, GError **error)
{
  /* By itself first, so that a stray parenthesis cannot pair with one of ours. */
  g_autoptr (GRegex) plain = g_regex_new (source, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, error);

  if (!plain)
    return NULL;

  g_autofree char *bounded =
      mode >= MODE_FIRST
          ? g_strdup_printf (LIMITS ".{0,%d}?\\K(?:%s)", steps, WINDOW - 1, source)
          : g_strdup_printf (LIMITS "(?:%s)%s", steps, source, mode == MODE_WHOLE ? "\\z" : "");
  GRegexCompileFlags flags = G_REGEX_ANCHORED | G_REGEX_DOTALL | G_REGEX_MULTILINE
                             | G_REGEX_NEWLINE_ANYCRLF | (ignore_case ? G_REGEX_CASELESS : 0);
  return g_regex_new (bounded, flags, G_REGEX_MATCH_DEFAULT, error);
}

static GHashTable *
get_cache (void)
{
  static GPrivate key = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);
  GHashTable *cache = g_private_get (&key);

  if (!cache) {
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_regex_unref);
    g_private_set (&key, cache);
  }
  return cache;
}

/* GLib's messages quote the whole pattern, limits included, before the cause. */
static const char *
cause_of (const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");
  return colon ? colon + 2 : error->message;
}

/* For so many bytes of text. Valid until the next call. Answers NULL after raising an error. */
static GRegex *
get_regex (StVm *vm, const StChars *pattern, Mode mode, gboolean ignore_case, gsize visible)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  GHashTable *cache = get_cache ();

  st_chars_append_utf8 (text, pattern);

  g_autofree char *source = translate (text);
  guint steps = has_long_steps (source) ? (guint) MAX (MAX_BYTES_READ / visible, 4) : MAX_STEPS;
  g_autofree char *key =
      g_strdup_printf ("%d%d%u %s", MIN (mode, MODE_FIRST), ignore_case, steps, source);
  GRegex *regex = g_hash_table_lookup (cache, key);
  if (regex)
    return regex;

  regex = compile (source, mode, ignore_case, steps, &error);
  if (!regex) {
    g_autofree char *shown =
        g_utf8_substring (text->str, 0, MIN (g_utf8_strlen (text->str, -1), 80));
    st_vm_raise (vm, "RegexSyntaxError", "'%s' is not a regular expression: %s", shown,
                 cause_of (error));
    return NULL;
  }
  if (g_hash_table_size (cache) >= MAX_CACHED)
    g_hash_table_remove_all (cache);
  g_hash_table_insert (cache, g_steal_pointer (&key), regex);
  return regex;
}

/* ---- Matching ---- */

typedef struct {
  StVm *vm;
  const StChars *pattern;
  Mode mode;
  gboolean ignore_case;
  GRegex *regex; /* For the first try of each attempt. */
  GString *text;
  gsize offset;   /* In bytes, where the next attempt starts. */
  glong position; /* The same in characters. */
  GArray *bounds; /* Of glong: where each group of each match starts and stops, or -1. */
} Scan;

/* Answers NULL if nothing matches. */
static GMatchInfo *
attempt (const Scan *scan, GError **error)
{
  const GString *text = scan->text;

  for (gsize visible = FIRST_VISIBLE_BYTES;; visible *= 4) {
    g_autoptr (GMatchInfo) match = NULL;
    gsize end = MIN (scan->offset + visible, text->len);
    GRegex *regex = visible == FIRST_VISIBLE_BYTES ? scan->regex
                                                   : get_regex (scan->vm, scan->pattern, scan->mode,
                                                                scan->ignore_case, visible);

    while (((guchar) text->str[end] & 0xC0) == 0x80)
      end++;
    if (g_regex_match_full (regex, text->str, (gssize) end, (int) scan->offset,
                            end < text->len ? G_REGEX_MATCH_PARTIAL_HARD : 0, &match, error))
      return g_steal_pointer (&match);
    if (!g_match_info_is_partial_match (match) || st_vm_should_stop (scan->vm))
      return NULL;
  }
}

static glong
position_of (const Scan *scan, int offset)
{
  const char *text = scan->text->str;
  return scan->position + g_utf8_pointer_to_offset (text + scan->offset, text + offset);
}

/* FALSE if the text ends first. */
static gboolean
advance (Scan *scan, guint n_characters)
{
  for (; n_characters > 0 && scan->offset < scan->text->len; n_characters--) {
    scan->offset = (gsize) (g_utf8_next_char (scan->text->str + scan->offset) - scan->text->str);
    scan->position++;
  }
  return n_characters == 0;
}

/* Moves past the match. FALSE if no other can follow. */
static gboolean
record (Scan *scan, const GMatchInfo *match)
{
  int start = -1;
  int end = -1;

  for (int i = 0; i <= g_regex_get_capture_count (scan->regex); i++) {
    gboolean took_part = g_match_info_fetch_pos (match, i, &start, &end) && start >= 0;
    glong pair[] = { took_part ? position_of (scan, start) : -1,
                     took_part ? position_of (scan, end) : -1 };
    g_array_append_vals (scan->bounds, pair, 2);
  }

  g_match_info_fetch_pos (match, 0, &start, &end);
  if (end <= (int) scan->offset)
    return advance (scan, 1);
  scan->position = position_of (scan, end);
  scan->offset = (gsize) end;
  return end > start || advance (scan, 1);
}

/* FALSE after raising an error, or when the turn is over. */
static gboolean
run (Scan *scan)
{
  StVm *vm = scan->vm;
  Mode mode = scan->mode;

  for (gboolean more = TRUE; more;) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GMatchInfo) match = attempt (scan, &error);

    if (error) {
      st_vm_raise (vm, "RegexMatchingError",
                   "The regular expression backtracks too much on this text. Avoid one repetition "
                   "inside or next to another that matches the same, as in (a+)+ or .*.*");
      return FALSE;
    }
    if (scan->bounds->len > MAX_BOUNDS) {
      st_vm_raise (vm, "RegexMatchingError",
                   "The regular expression matches too often. Search the text in parts.");
      return FALSE;
    }
    if (st_vm_should_stop (vm))
      return FALSE;
    if (match)
      more = record (scan, match) && mode == MODE_ALL;
    else
      more = mode >= MODE_FIRST && advance (scan, WINDOW);
  }
  return TRUE;
}

static StValue
matches_new (StVm *vm, const Scan *scan)
{
  gsize width = 2 * ((gsize) g_regex_get_capture_count (scan->regex) + 1);
  gsize count = scan->bounds->len / width;
  StValue matches = st_array_alloc (vm, count);

  for (gsize i = 0; matches != ST_NONE && i < count; i++) {
    StValue match = st_array_alloc (vm, width);
    if (match == ST_NONE)
      return ST_NONE;
    for (gsize j = 0; j < width; j++) {
      glong position = g_array_index (scan->bounds, glong, i * width + j);
      st_object (match)->slots[j] = position < 0 ? ST_NIL : st_int (position);
    }
    st_object (matches)->slots[i] = match;
  }
  return matches;
}

static Mode
mode_of (StValue symbol)
{
  static const char *const names[N_MODES] = { "whole", "prefix", "first", "all" };
  g_autofree char *name = st_string_dup (symbol);
  Mode mode = MODE_WHOLE;

  while (mode < N_MODES && g_strcmp0 (name, names[mode]) != 0)
    mode++;
  return mode;
}

static StValue
find (StVm *vm, const StValue *args)
{
  Mode mode = mode_of (args[1]);
  StChars subject;
  StChars pattern;

  /* GRegex counts bytes in an int. */
  if (mode == N_MODES || !st_chars_of (args[2], &subject) || !st_chars_of (args[3], &pattern)
      || subject.length > G_MAXINT / 4)
    return ST_NONE;

  g_autoptr (GString) text = g_string_sized_new (subject.length);
  g_autoptr (GArray) bounds = g_array_new (FALSE, FALSE, sizeof (glong));
  Scan scan = { vm, &pattern, mode, args[4] == ST_TRUE, .text = text, .bounds = bounds };

  scan.regex = get_regex (vm, &pattern, mode, scan.ignore_case, FIRST_VISIBLE_BYTES);
  if (!scan.regex)
    return ST_NONE;

  /* Retrying with more text may need another limit, which may empty the cache. */
  g_regex_ref (scan.regex);
  st_chars_append_utf8 (text, &subject);
  StValue matches = run (&scan) ? matches_new (vm, &scan) : ST_NONE;
  g_regex_unref (scan.regex);
  return matches;
}

static StValue
group_count (StVm *vm, const StValue *args)
{
  StChars pattern;

  if (!st_chars_of (args[1], &pattern))
    return ST_NONE;

  GRegex *regex = get_regex (vm, &pattern, MODE_FIRST, FALSE, FIRST_VISIBLE_BYTES);
  return regex ? st_int (g_regex_get_capture_count (regex)) : ST_NONE;
}

const StPrimitive st_regex_primitives[] = {
  { "regex.find", 4, find },
  { "regex.groupCount", 1, group_count },
  { NULL },
};
