/** The arithmetic that XML content holds as text. Each format refuses the names, functions and operators that it lacks. */
grammar Formula;

formula : expression EOF ;

expression
    : ('(' expression ')' | '[' expression ']' | '{' expression '}')        # group
    | NUMBER                                                                # number
    | NAME '(' (expression (',' expression)*)? ')'                          # call
    | NAME                                                                  # name
    | <assoc=right> expression op='^' expression                            # binary
    | op=('-' | '+') expression                                             # unary
    | expression op=('*' | '/' | '%') expression                            # binary
    | expression op=('+' | '-') expression                                  # binary
    | expression op=COMPARISON expression                                   # binary
    | expression op=AND expression                                          # binary
    | expression op=OR expression                                           # binary
    | <assoc=right> expression op='?' expression ':' expression             # choice
    ;

TIMES : '*' ;
COMPARISON : '<' | '<=' | '>' | '>=' | '=' | '==' | '!=' | '<>' ;
AND options { caseInsensitive = true; } : 'and' | '&' ;
OR options { caseInsensitive = true; } : 'or' | '|' ;
NUMBER : (DIGITS ('.' DIGITS?)? | '.' DIGITS) ([eE] [+-]? DIGITS)? ;
NAME : [\p{L}_$] [\p{L}\p{Nd}_]* ('.' [\p{L}\p{Nd}_]+)* ;
SPACE : [\p{White_Space}]+ -> skip ;

// Left for the parser to refuse, so that every mistake is reported in one way.
STRAY : . ;

fragment DIGITS : [0-9]+ ;
