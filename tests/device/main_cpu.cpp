#include "script.h"

int main(int argc, char **argv)
{
    return check_subjects(argc, argv, cpu_subjects());
}
