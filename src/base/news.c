#include "base/news.h"

#include "base/file.h"

#include <stdlib.h>

bool bp_write_news(bp_job *job, const char *path, bp_news news) {
    bp_text text = {0};
    bp_append(&text, "%c%d %s", news.kind, news.code, news.text);
    return bp_write_text(job, path, &text);
}

bool bp_read_news(bp_job *job, const char *path, bp_news *news) {
    bp_bytes file;
    if (!bp_read_file(job, path, &file)) {
        return false;
    }
    const char *text = (const char *)file.data;
    char *rest = NULL;
    int code = (int)strtol(text + (file.size > 0), &rest, 10);
    *news = (bp_news){(bp_news_kind)text[0], code, rest + 1};
    return (*rest == ' ' &&
            (text[0] == NEWS_MODULE || text[0] == NEWS_ERROR || text[0] == NEWS_QUIT)) ||
           bp_fail(job, "it was not written by 'bitplane run'");
}
