PRAGMA application_id = 1414218057;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE batch_forfeits (
    batch INTEGER PRIMARY KEY REFERENCES batches, kind INTEGER NOT NULL, seat INTEGER NOT NULL,
    hang INTEGER NOT NULL, seed INTEGER NOT NULL, message TEXT NOT NULL, game BLOB NOT NULL);
CREATE TABLE batch_games (
    batch INTEGER PRIMARY KEY REFERENCES batches, checksum INTEGER NOT NULL, games BLOB NOT NULL);
INSERT INTO "batch_games" VALUES(1,7032850443511441718,X'5B312C31322C22222C2231322D31362032332D31392031367832332032377831382031302D31342033322D32372031347832337833322032342D323020382D31322032362D32332031312D31352033302D323620332D382032302D313620313278313920323378313620392D31342031362D313120377831362032322D313720362D31302031372D313320382D31312032362D32322031342D3137203231783134783720342D382032322D31372033322D32372033317832342031352D31382032342D31392031367832332032352D323120322D3620372D322032332D32372032783920357831342031377831302031312D31362031302D3620317831302032382D32342031362D32302032342D313920382D31312031392D31352031307831392031332D392031392D323320392D352031312D313520352D312032332D323620312D352031382D323320352D392032362D333020392D31332032302D32342031332D31372032332D32362031372D32322031352D31382032327833312033302D32362033317832327831352032342D32382031352D31382032382D33322031382D32322032372D33312032322D32352033312D32372032352D33302032372D33312033302D32352033322D32382032352D33302032382D32342033302D32352032342D32302032352D33302033312D32362033307832332032302D31362032332D32362031362D31392032362D33302031392D32342033302D32352032342D32302032352D33302032302D32342033302D32352032342D32382032352D33302032382D33322033302D32352033322D32372032352D33302032372D33322033302D32352033322D32372032352D33302032372D3234225D0A5B302C31322C22222C2231322D31362032332D31392031367832332032377831382031302D31342033322D32372031347832337833322032342D323020382D31322032362D32332031312D31352033302D323620342D382032322D313820313578323220323678313720372D31302032332D313920332D372031392D31362031327831392032302D313620382D31312033312D32362031317832302032362D32332031397832362032382D32342032307832372032352D323220392D31332032392D323520362D392031372D31342039783138203232783135783620317831302032312D3137203133783232783239225D0A');
INSERT INTO "batch_games" VALUES(2,-7509763799015975945,X'5B312C31322C22222C2231312D31352032322D31382031357832322032367831372031302D31352033302D323620382D31312032342D313920313578323420323878313920392D313420313778313020377831342031392D31352031317831382032362D323220332D3720323278313520362D392031352D313020392D3133203130783320312D3620332D3720327831312032332D31382031347832332032377831382031312D31362031382D31342031362D32302031342D3920357831342033312D32362031342D31372032317831342031332D31372031342D3920367831332032352D32312032302D32342032317831342031322D31362031342D392032342D323820392D352031362D32302032362D32322031332D313720323278313320342D382033322D32372032382D33322032372D323320382D31322032332D31382033322D32382031382D31342031322D31362031342D392032302D323420352D312032382D333220312D352031362D323020352D312033322D323820312D352032382D333220352D312032342D323720312D352032302D323420352D312032342D323820312D352032372D333120352D312033312D323720312D352032372D333120352D312033322D323720312D352032382D333220352D312032372D323320312D352033312D323720352D312032332D323620312D352033322D323820352D312032372D323420312D352032362D323320352D312032332D323620312D352032362D333120352D312033312D323720312D352032372D323320352D312032342D323020312D352032382D323420352D312032302D313620312D352032332D313920352D312032342D323020312D352032302D323420352D312031392D313520312D352031362D313220352D312031352D313920312D352032342D323820352D312031392D313520312D352031352D313020352D312032382D323420312D352031322D3820352D312032342D323720312D352032372D333220352D312031302D3720312D352033322D323720352D3120372D313120312D352032372D333220352D3120382D313220312D352031312D3820352D312031322D313620312D352031362D323020352D3120382D313120312D352033322D323720352D312031312D3720312D352032372D323420352D312032342D323820312D3520372D3131225D0A5B312C31322C22222C2231312D31352032322D31382031357832322032367831372031302D31352033302D323620382D31312032342D313920313578323420323878313920392D3134203137783130203678313578323420323778323020322D362032332D313820342D382033322D323820362D392031382D313420397831382032312D313720372D31302032362D323320313878323720333178323420332D372032352D32322031302D313420313778313078332031312D31352032322D313720382D31312032342D31392031357832342032387831392031312D31352031397831302031322D313620323078313120312D36203130783120352D392032392D323520392D313320312D352031337832327832392031312D382032392D323520352D312032352D323920332D372032392D323520372D332032352D323920312D352032392D323520382D342032352D323920342D382032392D323520352D312032352D323920382D342032392D323520342D382032352D323920332D372032392D323520372D33225D0A');
INSERT INTO "batch_games" VALUES(3,4241156565687306854,X'5B302C31322C22222C2231302D31352032322D31382031357832322032367831372031312D31352032342D323020382D31312032332D313920313578323420323878313920392D313420313778313020377831342031392D31352031317831382032302D31362031327831392032372D323320313978323620333078323320313878323720333178323420362D31302032342D31392031302D313520313978313020322D362033322D323720367831352032372D323320332D372032332D3138203135783232203235783138783920357831342032312D31372031347832312032392D3235203231783330225D0A');
INSERT INTO "batch_games" VALUES(4,-1534157747074461888,X'5B302C31322C22222C2231302D31352032322D31382031357832322032367831372031312D31352032342D323020382D31312032332D313920313578323420323878313920392D313420313778313020367831357832342032372D323320322D362033302D323620342D382032362D323220362D392032322D313820372D31302031382D3134203978313878323720333278323320332D372033312D32362031302D31342032312D31372031347832317833302032302D31362031317832302032362D323220372D31302032322D313720382D31312032332D31392031302D31342031377831302031312D31352032392D32352033307832312031302D3620317831302031392D3136203132783139225D0A');
CREATE TABLE batch_search (
    batch INTEGER NOT NULL REFERENCES batches, player INTEGER NOT NULL,
    full_tree TEXT NOT NULL, by_ply BLOB, counters TEXT NOT NULL,
    moves INTEGER, nodes INTEGER, cutoffs INTEGER, first_move_cutoffs INTEGER, skipped_moves INTEGER,
    table_hits INTEGER, evaluations INTEGER, playouts INTEGER, depth_moves INTEGER, depth_sum INTEGER,
    log_nodes_sum INTEGER, node_overruns INTEGER, measured_moves INTEGER, estimated_moves INTEGER, visited INTEGER,
    PRIMARY KEY (batch, player)) WITHOUT ROWID;
CREATE TABLE batches (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, first_game INTEGER NOT NULL,
    end_game INTEGER NOT NULL, kept INTEGER NOT NULL, first_points INTEGER NOT NULL, last_points INTEGER NOT NULL,
    fingerprints BLOB, checksum INTEGER NOT NULL,
    ab_first_wins INTEGER, ab_draws INTEGER, ab_second_wins INTEGER,
    ba_first_wins INTEGER, ba_draws INTEGER, ba_second_wins INTEGER,
    pairs_0 INTEGER, pairs_1 INTEGER, pairs_2 INTEGER, pairs_3 INTEGER, pairs_4 INTEGER, plies INTEGER,
    a_timed_moves INTEGER, a_nanoseconds INTEGER, a_timed_nodes INTEGER,
    b_timed_moves INTEGER, b_nanoseconds INTEGER, b_timed_nodes INTEGER,
    opening_results BLOB, a_delayed_moves INTEGER, b_delayed_moves INTEGER);
INSERT INTO "batches" VALUES(1,1,2,4,2,1,0,X'3242ABB495B68DCD',3625184758245574110,0,1,0,1,0,0,0,1,0,0,0,146,61,3094,0,61,2725,0,X'45FD3F8F44FD3F8F',0,0);
INSERT INTO "batches" VALUES(2,1,0,2,2,1,1,X'FDAA5BA997C6C944',-8620592472521634046,0,1,0,0,1,0,0,0,1,0,0,235,106,4548,0,105,3461,0,X'7D0E17207D0E1720',0,0);
INSERT INTO "batches" VALUES(3,1,4,5,1,2,2,X'3E0CC988',8103588908401217946,1,0,0,0,0,0,0,0,0,0,0,39,14,520,0,13,381,0,X'1AB22DC2',0,0);
INSERT INTO "batches" VALUES(4,1,5,6,1,0,0,X'A1B53A2E',-1885230127296844461,0,0,0,1,0,0,0,0,0,0,0,45,16,572,0,17,552,0,X'18B22DC2',0,0);
CREATE TABLE byte_values (code BLOB PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "byte_values" VALUES(X'00',0);
INSERT INTO "byte_values" VALUES(X'01',1);
INSERT INTO "byte_values" VALUES(X'02',2);
INSERT INTO "byte_values" VALUES(X'03',3);
INSERT INTO "byte_values" VALUES(X'04',4);
INSERT INTO "byte_values" VALUES(X'05',5);
INSERT INTO "byte_values" VALUES(X'06',6);
INSERT INTO "byte_values" VALUES(X'07',7);
INSERT INTO "byte_values" VALUES(X'08',8);
INSERT INTO "byte_values" VALUES(X'09',9);
INSERT INTO "byte_values" VALUES(X'0A',10);
INSERT INTO "byte_values" VALUES(X'0B',11);
INSERT INTO "byte_values" VALUES(X'0C',12);
INSERT INTO "byte_values" VALUES(X'0D',13);
INSERT INTO "byte_values" VALUES(X'0E',14);
INSERT INTO "byte_values" VALUES(X'0F',15);
INSERT INTO "byte_values" VALUES(X'10',16);
INSERT INTO "byte_values" VALUES(X'11',17);
INSERT INTO "byte_values" VALUES(X'12',18);
INSERT INTO "byte_values" VALUES(X'13',19);
INSERT INTO "byte_values" VALUES(X'14',20);
INSERT INTO "byte_values" VALUES(X'15',21);
INSERT INTO "byte_values" VALUES(X'16',22);
INSERT INTO "byte_values" VALUES(X'17',23);
INSERT INTO "byte_values" VALUES(X'18',24);
INSERT INTO "byte_values" VALUES(X'19',25);
INSERT INTO "byte_values" VALUES(X'1A',26);
INSERT INTO "byte_values" VALUES(X'1B',27);
INSERT INTO "byte_values" VALUES(X'1C',28);
INSERT INTO "byte_values" VALUES(X'1D',29);
INSERT INTO "byte_values" VALUES(X'1E',30);
INSERT INTO "byte_values" VALUES(X'1F',31);
INSERT INTO "byte_values" VALUES(X'20',32);
INSERT INTO "byte_values" VALUES(X'21',33);
INSERT INTO "byte_values" VALUES(X'22',34);
INSERT INTO "byte_values" VALUES(X'23',35);
INSERT INTO "byte_values" VALUES(X'24',36);
INSERT INTO "byte_values" VALUES(X'25',37);
INSERT INTO "byte_values" VALUES(X'26',38);
INSERT INTO "byte_values" VALUES(X'27',39);
INSERT INTO "byte_values" VALUES(X'28',40);
INSERT INTO "byte_values" VALUES(X'29',41);
INSERT INTO "byte_values" VALUES(X'2A',42);
INSERT INTO "byte_values" VALUES(X'2B',43);
INSERT INTO "byte_values" VALUES(X'2C',44);
INSERT INTO "byte_values" VALUES(X'2D',45);
INSERT INTO "byte_values" VALUES(X'2E',46);
INSERT INTO "byte_values" VALUES(X'2F',47);
INSERT INTO "byte_values" VALUES(X'30',48);
INSERT INTO "byte_values" VALUES(X'31',49);
INSERT INTO "byte_values" VALUES(X'32',50);
INSERT INTO "byte_values" VALUES(X'33',51);
INSERT INTO "byte_values" VALUES(X'34',52);
INSERT INTO "byte_values" VALUES(X'35',53);
INSERT INTO "byte_values" VALUES(X'36',54);
INSERT INTO "byte_values" VALUES(X'37',55);
INSERT INTO "byte_values" VALUES(X'38',56);
INSERT INTO "byte_values" VALUES(X'39',57);
INSERT INTO "byte_values" VALUES(X'3A',58);
INSERT INTO "byte_values" VALUES(X'3B',59);
INSERT INTO "byte_values" VALUES(X'3C',60);
INSERT INTO "byte_values" VALUES(X'3D',61);
INSERT INTO "byte_values" VALUES(X'3E',62);
INSERT INTO "byte_values" VALUES(X'3F',63);
INSERT INTO "byte_values" VALUES(X'40',64);
INSERT INTO "byte_values" VALUES(X'41',65);
INSERT INTO "byte_values" VALUES(X'42',66);
INSERT INTO "byte_values" VALUES(X'43',67);
INSERT INTO "byte_values" VALUES(X'44',68);
INSERT INTO "byte_values" VALUES(X'45',69);
INSERT INTO "byte_values" VALUES(X'46',70);
INSERT INTO "byte_values" VALUES(X'47',71);
INSERT INTO "byte_values" VALUES(X'48',72);
INSERT INTO "byte_values" VALUES(X'49',73);
INSERT INTO "byte_values" VALUES(X'4A',74);
INSERT INTO "byte_values" VALUES(X'4B',75);
INSERT INTO "byte_values" VALUES(X'4C',76);
INSERT INTO "byte_values" VALUES(X'4D',77);
INSERT INTO "byte_values" VALUES(X'4E',78);
INSERT INTO "byte_values" VALUES(X'4F',79);
INSERT INTO "byte_values" VALUES(X'50',80);
INSERT INTO "byte_values" VALUES(X'51',81);
INSERT INTO "byte_values" VALUES(X'52',82);
INSERT INTO "byte_values" VALUES(X'53',83);
INSERT INTO "byte_values" VALUES(X'54',84);
INSERT INTO "byte_values" VALUES(X'55',85);
INSERT INTO "byte_values" VALUES(X'56',86);
INSERT INTO "byte_values" VALUES(X'57',87);
INSERT INTO "byte_values" VALUES(X'58',88);
INSERT INTO "byte_values" VALUES(X'59',89);
INSERT INTO "byte_values" VALUES(X'5A',90);
INSERT INTO "byte_values" VALUES(X'5B',91);
INSERT INTO "byte_values" VALUES(X'5C',92);
INSERT INTO "byte_values" VALUES(X'5D',93);
INSERT INTO "byte_values" VALUES(X'5E',94);
INSERT INTO "byte_values" VALUES(X'5F',95);
INSERT INTO "byte_values" VALUES(X'60',96);
INSERT INTO "byte_values" VALUES(X'61',97);
INSERT INTO "byte_values" VALUES(X'62',98);
INSERT INTO "byte_values" VALUES(X'63',99);
INSERT INTO "byte_values" VALUES(X'64',100);
INSERT INTO "byte_values" VALUES(X'65',101);
INSERT INTO "byte_values" VALUES(X'66',102);
INSERT INTO "byte_values" VALUES(X'67',103);
INSERT INTO "byte_values" VALUES(X'68',104);
INSERT INTO "byte_values" VALUES(X'69',105);
INSERT INTO "byte_values" VALUES(X'6A',106);
INSERT INTO "byte_values" VALUES(X'6B',107);
INSERT INTO "byte_values" VALUES(X'6C',108);
INSERT INTO "byte_values" VALUES(X'6D',109);
INSERT INTO "byte_values" VALUES(X'6E',110);
INSERT INTO "byte_values" VALUES(X'6F',111);
INSERT INTO "byte_values" VALUES(X'70',112);
INSERT INTO "byte_values" VALUES(X'71',113);
INSERT INTO "byte_values" VALUES(X'72',114);
INSERT INTO "byte_values" VALUES(X'73',115);
INSERT INTO "byte_values" VALUES(X'74',116);
INSERT INTO "byte_values" VALUES(X'75',117);
INSERT INTO "byte_values" VALUES(X'76',118);
INSERT INTO "byte_values" VALUES(X'77',119);
INSERT INTO "byte_values" VALUES(X'78',120);
INSERT INTO "byte_values" VALUES(X'79',121);
INSERT INTO "byte_values" VALUES(X'7A',122);
INSERT INTO "byte_values" VALUES(X'7B',123);
INSERT INTO "byte_values" VALUES(X'7C',124);
INSERT INTO "byte_values" VALUES(X'7D',125);
INSERT INTO "byte_values" VALUES(X'7E',126);
INSERT INTO "byte_values" VALUES(X'7F',127);
INSERT INTO "byte_values" VALUES(X'80',128);
INSERT INTO "byte_values" VALUES(X'81',129);
INSERT INTO "byte_values" VALUES(X'82',130);
INSERT INTO "byte_values" VALUES(X'83',131);
INSERT INTO "byte_values" VALUES(X'84',132);
INSERT INTO "byte_values" VALUES(X'85',133);
INSERT INTO "byte_values" VALUES(X'86',134);
INSERT INTO "byte_values" VALUES(X'87',135);
INSERT INTO "byte_values" VALUES(X'88',136);
INSERT INTO "byte_values" VALUES(X'89',137);
INSERT INTO "byte_values" VALUES(X'8A',138);
INSERT INTO "byte_values" VALUES(X'8B',139);
INSERT INTO "byte_values" VALUES(X'8C',140);
INSERT INTO "byte_values" VALUES(X'8D',141);
INSERT INTO "byte_values" VALUES(X'8E',142);
INSERT INTO "byte_values" VALUES(X'8F',143);
INSERT INTO "byte_values" VALUES(X'90',144);
INSERT INTO "byte_values" VALUES(X'91',145);
INSERT INTO "byte_values" VALUES(X'92',146);
INSERT INTO "byte_values" VALUES(X'93',147);
INSERT INTO "byte_values" VALUES(X'94',148);
INSERT INTO "byte_values" VALUES(X'95',149);
INSERT INTO "byte_values" VALUES(X'96',150);
INSERT INTO "byte_values" VALUES(X'97',151);
INSERT INTO "byte_values" VALUES(X'98',152);
INSERT INTO "byte_values" VALUES(X'99',153);
INSERT INTO "byte_values" VALUES(X'9A',154);
INSERT INTO "byte_values" VALUES(X'9B',155);
INSERT INTO "byte_values" VALUES(X'9C',156);
INSERT INTO "byte_values" VALUES(X'9D',157);
INSERT INTO "byte_values" VALUES(X'9E',158);
INSERT INTO "byte_values" VALUES(X'9F',159);
INSERT INTO "byte_values" VALUES(X'A0',160);
INSERT INTO "byte_values" VALUES(X'A1',161);
INSERT INTO "byte_values" VALUES(X'A2',162);
INSERT INTO "byte_values" VALUES(X'A3',163);
INSERT INTO "byte_values" VALUES(X'A4',164);
INSERT INTO "byte_values" VALUES(X'A5',165);
INSERT INTO "byte_values" VALUES(X'A6',166);
INSERT INTO "byte_values" VALUES(X'A7',167);
INSERT INTO "byte_values" VALUES(X'A8',168);
INSERT INTO "byte_values" VALUES(X'A9',169);
INSERT INTO "byte_values" VALUES(X'AA',170);
INSERT INTO "byte_values" VALUES(X'AB',171);
INSERT INTO "byte_values" VALUES(X'AC',172);
INSERT INTO "byte_values" VALUES(X'AD',173);
INSERT INTO "byte_values" VALUES(X'AE',174);
INSERT INTO "byte_values" VALUES(X'AF',175);
INSERT INTO "byte_values" VALUES(X'B0',176);
INSERT INTO "byte_values" VALUES(X'B1',177);
INSERT INTO "byte_values" VALUES(X'B2',178);
INSERT INTO "byte_values" VALUES(X'B3',179);
INSERT INTO "byte_values" VALUES(X'B4',180);
INSERT INTO "byte_values" VALUES(X'B5',181);
INSERT INTO "byte_values" VALUES(X'B6',182);
INSERT INTO "byte_values" VALUES(X'B7',183);
INSERT INTO "byte_values" VALUES(X'B8',184);
INSERT INTO "byte_values" VALUES(X'B9',185);
INSERT INTO "byte_values" VALUES(X'BA',186);
INSERT INTO "byte_values" VALUES(X'BB',187);
INSERT INTO "byte_values" VALUES(X'BC',188);
INSERT INTO "byte_values" VALUES(X'BD',189);
INSERT INTO "byte_values" VALUES(X'BE',190);
INSERT INTO "byte_values" VALUES(X'BF',191);
INSERT INTO "byte_values" VALUES(X'C0',192);
INSERT INTO "byte_values" VALUES(X'C1',193);
INSERT INTO "byte_values" VALUES(X'C2',194);
INSERT INTO "byte_values" VALUES(X'C3',195);
INSERT INTO "byte_values" VALUES(X'C4',196);
INSERT INTO "byte_values" VALUES(X'C5',197);
INSERT INTO "byte_values" VALUES(X'C6',198);
INSERT INTO "byte_values" VALUES(X'C7',199);
INSERT INTO "byte_values" VALUES(X'C8',200);
INSERT INTO "byte_values" VALUES(X'C9',201);
INSERT INTO "byte_values" VALUES(X'CA',202);
INSERT INTO "byte_values" VALUES(X'CB',203);
INSERT INTO "byte_values" VALUES(X'CC',204);
INSERT INTO "byte_values" VALUES(X'CD',205);
INSERT INTO "byte_values" VALUES(X'CE',206);
INSERT INTO "byte_values" VALUES(X'CF',207);
INSERT INTO "byte_values" VALUES(X'D0',208);
INSERT INTO "byte_values" VALUES(X'D1',209);
INSERT INTO "byte_values" VALUES(X'D2',210);
INSERT INTO "byte_values" VALUES(X'D3',211);
INSERT INTO "byte_values" VALUES(X'D4',212);
INSERT INTO "byte_values" VALUES(X'D5',213);
INSERT INTO "byte_values" VALUES(X'D6',214);
INSERT INTO "byte_values" VALUES(X'D7',215);
INSERT INTO "byte_values" VALUES(X'D8',216);
INSERT INTO "byte_values" VALUES(X'D9',217);
INSERT INTO "byte_values" VALUES(X'DA',218);
INSERT INTO "byte_values" VALUES(X'DB',219);
INSERT INTO "byte_values" VALUES(X'DC',220);
INSERT INTO "byte_values" VALUES(X'DD',221);
INSERT INTO "byte_values" VALUES(X'DE',222);
INSERT INTO "byte_values" VALUES(X'DF',223);
INSERT INTO "byte_values" VALUES(X'E0',224);
INSERT INTO "byte_values" VALUES(X'E1',225);
INSERT INTO "byte_values" VALUES(X'E2',226);
INSERT INTO "byte_values" VALUES(X'E3',227);
INSERT INTO "byte_values" VALUES(X'E4',228);
INSERT INTO "byte_values" VALUES(X'E5',229);
INSERT INTO "byte_values" VALUES(X'E6',230);
INSERT INTO "byte_values" VALUES(X'E7',231);
INSERT INTO "byte_values" VALUES(X'E8',232);
INSERT INTO "byte_values" VALUES(X'E9',233);
INSERT INTO "byte_values" VALUES(X'EA',234);
INSERT INTO "byte_values" VALUES(X'EB',235);
INSERT INTO "byte_values" VALUES(X'EC',236);
INSERT INTO "byte_values" VALUES(X'ED',237);
INSERT INTO "byte_values" VALUES(X'EE',238);
INSERT INTO "byte_values" VALUES(X'EF',239);
INSERT INTO "byte_values" VALUES(X'F0',240);
INSERT INTO "byte_values" VALUES(X'F1',241);
INSERT INTO "byte_values" VALUES(X'F2',242);
INSERT INTO "byte_values" VALUES(X'F3',243);
INSERT INTO "byte_values" VALUES(X'F4',244);
INSERT INTO "byte_values" VALUES(X'F5',245);
INSERT INTO "byte_values" VALUES(X'F6',246);
INSERT INTO "byte_values" VALUES(X'F7',247);
INSERT INTO "byte_values" VALUES(X'F8',248);
INSERT INTO "byte_values" VALUES(X'F9',249);
INSERT INTO "byte_values" VALUES(X'FA',250);
INSERT INTO "byte_values" VALUES(X'FB',251);
INSERT INTO "byte_values" VALUES(X'FC',252);
INSERT INTO "byte_values" VALUES(X'FD',253);
INSERT INTO "byte_values" VALUES(X'FE',254);
INSERT INTO "byte_values" VALUES(X'FF',255);
CREATE TABLE current_batches (
    a INTEGER, b INTEGER, first_game INTEGER, batch INTEGER NOT NULL REFERENCES batches,
    shown INTEGER NOT NULL,  -- how many of its kept games this run's keep_games asks for
    PRIMARY KEY (a, b, first_game)) WITHOUT ROWID;
INSERT INTO "current_batches" VALUES(0,1,0,2,2);
INSERT INTO "current_batches" VALUES(0,1,2,1,2);
INSERT INTO "current_batches" VALUES(0,1,4,3,1);
INSERT INTO "current_batches" VALUES(0,1,5,4,1);
CREATE TABLE current_move_names (code BLOB PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE current_pairs (
    a INTEGER, b INTEGER, game_limit INTEGER NOT NULL, stop INTEGER NOT NULL, PRIMARY KEY (a, b)) WITHOUT ROWID;
INSERT INTO "current_pairs" VALUES(0,1,6,0);
CREATE TABLE current_players (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "current_players" VALUES(0,'random');
INSERT INTO "current_players" VALUES(1,'first');
CREATE TABLE executions (run INTEGER PRIMARY KEY REFERENCES runs, info TEXT NOT NULL);
INSERT INTO "executions" VALUES(1,'{"games_played":6,"games_reused":0,"incidents":[],"machine":"AMD EPYC, 2 cores, AVX2","ranks":1,"seconds":0.00564711,"threads":2,"version":"1.0.0","watched_files":["lib/taikai/ais/librandom.so","lib/taikai/games/libcheckers.so"],"seal":"2237dc158ec39a52"}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, epoch INTEGER NOT NULL, key TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
    a TEXT NOT NULL, b TEXT NOT NULL, UNIQUE (epoch, key));
INSERT INTO "matches" VALUES(1,0,'72303f3e8e8bef0ef0cde3c15a0880d2',1,'random','first');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    epoch INTEGER NOT NULL, info TEXT NOT NULL);
INSERT INTO "runs" VALUES(1,'2026-12-25T19:54:57Z',0,'{"anchor":null,"cells":64,"config":"name: cup\ngame: checkers\nformat: round-robin\ngames: 6\nseed: 1\nopenings: auto\nplayers:\n  - {name: random, ai: random}\n  - {name: first, ai: first}\n","config_directory":"/opt/taikai","game":"checkers","game_plugin":{"bundled":true,"digest":"84de8b8c02f8679492a5269793f80890","file":"/opt/taikai/lib/taikai/games/libcheckers.so","name":"checkers","settings":[],"small":false,"title":"Checkers"},"games_per_pair":6,"gauntlet":false,"name":"cup","opening_count":1000000000000,"opening_supply":{"distinct":0.0,"kind":"fresh","lines":0},"openings":"12 or more random plies, never repeated","players":[{"ai":"random","digest":"7ea55f440851a920c53717a319fc0a0f","excluded":null,"kind":"random","name":"random","node_limit":null,"reproducible":true},{"ai":"first","digest":"3b8a564d6ba0091c85160421d4f0aa3f","excluded":null,"kind":"rule","name":"first","node_limit":null,"reproducible":true}],"seed":1,"sprt":null,"warnings":[]}');
CREATE INDEX batches_by_match ON batches (match_id, first_game);
CREATE VIEW counted_batches AS
SELECT x.name AS a, y.name AS b, shown, batches.*
FROM current_batches c JOIN current_pairs p USING (a, b)
JOIN batches ON batches.id = c.batch AND end_game <= game_limit
JOIN current_players x ON x.number = c.a JOIN current_players y ON y.number = c.b;
CREATE VIEW pairings (first, second, first_wins, draws, second_wins) AS
SELECT a, b, sum(ab_first_wins), sum(ab_draws), sum(ab_second_wins) FROM counted_batches GROUP BY a, b
UNION ALL
SELECT b, a, sum(ba_first_wins), sum(ba_draws), sum(ba_second_wins) FROM counted_batches GROUP BY a, b;
CREATE VIEW defaulted_games (player, won, lost) AS
WITH stopped AS (
    SELECT x.name AS a, y.name AS b, game_limit,
           coalesce(json_extract((SELECT info FROM runs ORDER BY id DESC LIMIT 1), '$.games_per_pair'),
                    2 * game_limit + 2) - game_limit AS games,
           sum(end_game - first_game) AS played
    FROM current_pairs p JOIN current_players x ON x.number = p.a JOIN current_players y ON y.number = p.b
    JOIN counted_batches c ON c.a = x.name AND c.b = y.name
    WHERE stop = 1 GROUP BY p.a, p.b HAVING played = game_limit),
faults AS (
    SELECT a, b, games, count(*) AS forfeits, sum(hang) AS hangs, sum((end_game + seat) % 2) AS a_forfeits,
           sum(hang * ((end_game + seat) % 2)) AS a_hangs
    FROM stopped JOIN counted_batches USING (a, b) JOIN batch_forfeits ON batch = id GROUP BY a, b),
sides (player, games, forfeits, hangs, own_forfeits, own_hangs) AS (
    SELECT a, games, forfeits, hangs, a_forfeits, a_hangs FROM faults
    UNION ALL SELECT b, games, forfeits, hangs, forfeits - a_forfeits, hangs - a_hangs FROM faults)
SELECT player, games * (own_forfeits = 0),
       games * (3 * own_forfeits >= forfeits OR (hangs >= 3 AND 3 * own_hangs >= hangs))
FROM sides;
CREATE VIEW standings AS
SELECT player, sum(w + d + l) AS games, sum(w) AS wins, sum(d) AS draws, sum(l) AS losses,
       sum(w + d / 2.0 + won) / sum(w + d + l + won + lost) AS score
FROM (SELECT first AS player, first_wins AS w, draws AS d, second_wins AS l, 0 AS won, 0 AS lost FROM pairings
      UNION ALL SELECT second, second_wins, draws, first_wins, 0, 0 FROM pairings
      UNION ALL SELECT player, 0, 0, 0, won, lost FROM defaulted_games)
GROUP BY player ORDER BY score DESC, player;
CREATE VIEW search AS
SELECT iif(s.player = 0, a, b) AS player, sum(moves) AS moves, sum(nodes) AS nodes, sum(cutoffs) AS cutoffs,
       sum(first_move_cutoffs) AS first_move_cutoffs, sum(skipped_moves) AS skipped_moves,
       sum(table_hits) AS table_hits, sum(evaluations) AS evaluations, sum(playouts) AS playouts
FROM counted_batches JOIN batch_search s ON s.batch = id GROUP BY 1;
CREATE VIEW forfeits AS
SELECT iif(end_game % 2, a, b) AS first, iif(end_game % 2, b, a) AS second, end_game - 1 AS game_index,
       iif((end_game + seat) % 2, a, b) AS player,
       CASE kind WHEN 0 THEN 'illegal' WHEN 1 THEN 'timeout' WHEN 2 THEN 'crash' ELSE 'error' END AS reason,
       seed, message
FROM counted_batches JOIN batch_forfeits ON batch = id;
CREATE VIEW games AS
WITH RECURSIVE
run (size, is_named) AS (
    SELECT json_extract(info, '$.cells') + 1, json_type(info, '$.game_plugin') IS NOT NULL FROM runs ORDER BY id DESC LIMIT 1),
board (size) AS (SELECT size FROM run WHERE NOT is_named),
packed (batch, game_index, last_index, at) AS (
    SELECT id, first_game, first_game + shown - 1, 1 FROM counted_batches CROSS JOIN board WHERE shown > 0
    UNION ALL
    SELECT packed.batch, game_index + 1, last_index, at + 3 + plies.value + flags.value / 4 * size
    FROM packed CROSS JOIN batch_games g ON g.batch = packed.batch CROSS JOIN board
    CROSS JOIN byte_values plies ON plies.code = substr(games, at, 1)
    CROSS JOIN byte_values flags ON flags.code = substr(games, at + 1, 1)
    WHERE game_index < last_index),
one (batch, game_index, bytes) AS MATERIALIZED (
    SELECT batch, game_index, substr(games, at, 3 + size + (SELECT value FROM byte_values WHERE code = substr(games, at, 1)))
    FROM packed CROSS JOIN batch_games USING (batch) CROSS JOIN board
    UNION ALL
    SELECT id, end_game - 1, game FROM counted_batches JOIN batch_forfeits ON batch = id
    WHERE first_game + shown < end_game),
-- A plugin's game is a line of JSON.
named (a, b, game_index, game) AS (
    SELECT a, b, first_game + line.key, line.value
    FROM run CROSS JOIN counted_batches c CROSS JOIN batch_games ON batch = c.id
    CROSS JOIN json_each(iif(is_named, '[' || replace(rtrim(CAST(games AS TEXT), char(10)), char(10), ',') || ']', '[]')) line
    WHERE is_named AND line.key < shown
    UNION ALL
    SELECT a, b, end_game - 1, CAST(game AS TEXT) FROM run CROSS JOIN counted_batches JOIN batch_forfeits ON batch = id
    WHERE is_named AND first_game + shown < end_game),
fields (a, b, game_index, outcome, opening_plies, board, moves) AS (
    SELECT a, b, game_index, json_extract(game, '$[0]'), json_extract(game, '$[1]'), json_extract(game, '$[2]'),
           json_extract(game, '$[3]') FROM named)
SELECT iif(game_index % 2, m.b, m.a) AS first, iif(game_index % 2, m.a, m.b) AS second, game_index,
       CASE flags.value % 4 WHEN 0 THEN 'first' WHEN 1 THEN 'draw' ELSE 'second' END AS result,
       plies.value AS plies, opening.value AS opening_plies,
       iif(flags.value / 4, CAST(substr(bytes, 4, size) AS TEXT), NULL) AS board,
       (SELECT group_concat(name, ' ') FROM (
            SELECT name FROM byte_values ply
            CROSS JOIN current_move_names n ON n.code = substr(bytes, 4 + flags.value / 4 * size + ply.value, 1)
            WHERE ply.code < plies.code ORDER BY ply.code)) AS moves
FROM one CROSS JOIN batches ON batches.id = one.batch CROSS JOIN matches m ON m.id = match_id CROSS JOIN board
CROSS JOIN byte_values plies ON plies.code = substr(bytes, 1, 1)
CROSS JOIN byte_values flags ON flags.code = substr(bytes, 2, 1)
CROSS JOIN byte_values opening ON opening.code = substr(bytes, 3, 1)
UNION ALL
SELECT iif(game_index % 2, b, a), iif(game_index % 2, a, b), game_index,
       CASE outcome WHEN 0 THEN 'first' WHEN 1 THEN 'draw' ELSE 'second' END,
       length(moves) - length(replace(moves, ' ', '')) + (moves != ''), opening_plies, nullif(board, ''), nullif(moves, '')
FROM fields;
COMMIT;
