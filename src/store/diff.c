#include "store/diff.h"

/* Past this many pairs of lines, what lies between the first and last difference counts as new. */
#define MAX_PAIRS (4 * 1000 * 1000)

static void
put_lines (GString *out, char mark, char **lines, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append_printf (out, "%c%s\n", mark, lines[i]);
}

/* Follows the longest common subsequence. */
static void
put_differences (GString *out, char **old, guint n_old, char **new, guint n_new)
{
  guint i = 0, j = 0;
  gsize width = n_new + 1;
  if ((guint64) n_old * n_new <= MAX_PAIRS) {
    g_autofree guint16 *common = g_new0 (guint16, (n_old + 1) * width);
    for (guint a = n_old; a-- > 0;)
      for (guint b = n_new; b-- > 0;)
        common[a * width + b] = g_str_equal (old[a], new[b])
                                    ? common[(a + 1) * width + b + 1] + 1
                                    : MAX (common[(a + 1) * width + b], common[a * width + b + 1]);

    while (i < n_old && j < n_new) {
      if (g_str_equal (old[i], new[j])) {
        put_lines (out, ' ', &old[i++], 1);
        j++;
      } else if (common[(i + 1) * width + j] >= common[i * width + j + 1]) {
        put_lines (out, '-', &old[i++], 1);
      } else {
        put_lines (out, '+', &new[j++], 1);
      }
    }
  }
  put_lines (out, '-', old + i, n_old - i);
  put_lines (out, '+', new + j, n_new - j);
}

static char **
split_lines (const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text ? text : ""));
  return g_strsplit (trimmed, "\n", -1);
}

char *
loam_diff_lines (const char *before, const char *after)
{
  g_auto (GStrv) old = split_lines (before);
  g_auto (GStrv) new = split_lines (after);
  guint n_old = g_strv_length (old), n_new = g_strv_length (new), head = 0, tail = 0;
  while (head < MIN (n_old, n_new) && g_str_equal (old[head], new[head]))
    head++;
  while (head + tail < MIN (n_old, n_new)
         && g_str_equal (old[n_old - tail - 1], new[n_new - tail - 1]))
    tail++;

  GString *out = g_string_new (NULL);
  put_lines (out, ' ', old, head);
  put_differences (out, old + head, n_old - head - tail, new + head, n_new - head - tail);
  put_lines (out, ' ', old + n_old - tail, tail);
  return g_string_free (out, FALSE);
}
