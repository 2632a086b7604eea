/** The expressions that JSON content holds in strings. Operators and their precedence are those of C#. */
grammar Script;

script : expression EOF ;

expression
    : '(' expression ')'                                                    # group
    | value=(INT | FLOAT | TEXT | 'true' | 'false' | 'null')                # literal
    | NAME arguments?                                                       # name
    | expression '.' NAME arguments?                                        # member
    | expression '[' expression ']'                                         # element
    | op=('-' | '+' | '!' | '~') expression                                 # unary
    | '(' type=CAST ')' expression                                          # cast
    | expression op=('*' | '/' | '%') expression                            # binary
    | expression op=('+' | '-') expression                                  # binary
    | expression op=('<<' | '>>') expression                                # binary
    | expression op=('<' | '<=' | '>' | '>=') expression                    # binary
    | expression op=('==' | '!=') expression                                # binary
    | expression op='&' expression                                          # binary
    | expression op='^' expression                                          # binary
    | expression op='|' expression                                          # binary
    | expression op='&&' expression                                         # binary
    | expression op='||' expression                                         # binary
    | <assoc=right> expression '?' expression ':' expression                # conditional
    | type=CAST '(' expression ')'                                          # cast
    ;

arguments : '(' (expression (',' expression)*)? ')' ;

CAST : 'int' | 'float' ;
FLOAT : (DIGITS? '.' DIGITS EXPONENT? | DIGITS EXPONENT) [fF]? | DIGITS [fF] ;
INT : DIGITS ;
TEXT : '\'' (~['\\] | '\\' .)* '\'' | '"' (~["\\] | '\\' .)* '"' ;
NAME : [\p{L}_$] [\p{L}\p{Nd}_]* ;
SPACE : [\p{White_Space}]+ -> skip ;

// Left for the parser to refuse, so that every mistake is reported in one way.
STRAY : . ;

fragment DIGITS : [0-9]+ ;
fragment EXPONENT : [eE] [+-]? DIGITS ;
