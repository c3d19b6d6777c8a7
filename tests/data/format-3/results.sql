PRAGMA application_id = 1414218057;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE batch_forfeits (
    batch INTEGER PRIMARY KEY REFERENCES batches, kind INTEGER NOT NULL, seat INTEGER NOT NULL,
    hang INTEGER NOT NULL, seed INTEGER NOT NULL, message TEXT NOT NULL, game BLOB NOT NULL);
CREATE TABLE batch_games (
    batch INTEGER PRIMARY KEY REFERENCES batches, checksum INTEGER NOT NULL, games BLOB NOT NULL);
INSERT INTO "batch_games" VALUES(1,810014617493844156,X'1B000A01010200000400040300030404030305010301010003020001020216020A01010200000400040300030304030302020205010001');
INSERT INTO "batch_games" VALUES(2,-8702936111073476145,X'17000A01010200000400040300030104060101030300060402020E020A0101020000040004030004030402');
INSERT INTO "batch_games" VALUES(3,8165527524437165319,X'0F000A03010305000204060005020100050012020A030103050002040600050404050106040303');
CREATE TABLE batch_records (
    batch INTEGER PRIMARY KEY REFERENCES batches, checksum INTEGER NOT NULL, records BLOB NOT NULL);
INSERT INTO "batch_records" VALUES(1,-2478593418018055182,X'E001070A17000000000000184003C901070B0500000000000018C0022C070C1100000000000008C003E401070D0400000000000008400224070E160000000000003FC003EA01070F040000000000003F40022907100C00000000000034C0037B0711040000000000003440022507120B0000000000002040036B07130300000000000020C0021B0714080000000000002040035507150300000000000020C002200716080000000082842E4103520717020000000082842EC1021A0718030000000082842E4103200719010000000082842EC1020C071A010000000082842E410308A001070A050000000000004BC0022A070B1A0000000000003C40039202070C050000000000003CC0022F070D15000000000080474003CF01070E0400000000008047C00229070F0F000000000040514003980107100400000000004051C0022507110E0000000000C05D4003A1010712040000000000C05DC0022B07130A0000000082842E41036C0714020000000082842EC1021B0715040000000082842E410335');
INSERT INTO "batch_records" VALUES(2,5057552183124536733,X'A503070A0D0000000000004BC0022A0D0B4D555555555555E53F35070131000080BF0132ABAA2A3F01330000003F01349A99193F0135000000000136000080BF0137000080BF070C05000000000000000002290D0D05555555555555D53F35070131000080BF0132ABAAAA3E0133ABAAAA3E0134ABAAAABE0135ABAAAA3E0136ABAAAABE0137ABAAAA3E070E04000000000000334002220D0F049A9999999999C9BF35070131000000BF0132CDCC4CBE0133000080BF0134000080BF0135ABAAAABE0136000080BF0137000080BF071004000000000000314002280D11039A9999999999C9BF35070131000080BF0132000080BF0133000000000134CDCC4CBE0135000080BF0136ABAAAABE0137000080BF071203000000000000464002190D1304333333333333E33F35070131000080BF01320000003F0133000080BF0134000080BF0135000080BF0136000080BF01379A99193F0714040000000000408F4002270D15039A9999999999C93F35070131000080BF0132000080BF0133CDCC4C3E0134000080BF0135000080BF0136000080BF0137000080BF0716020000000082842E41021488010D0A04DBB66DDBB66DDB3F35070131000080BF0132000080BF0133000080BF0134ABAAAABE0135B76DDB3E0136000000BF0137000080BF070B04000000000000F0BF02260D0C04555555555555D5BF35070131000080BF0132000080BF0133000080BF0134ABAAAABE0135ABAAAABE0136000080BF0137000080BF070D020000000082842E41021A');
INSERT INTO "batch_records" VALUES(3,4211484048656305247,X'9501070A040000000000001C4002250D0B04000000000000000035070131000080BF0132000000000133000080BF0134ABAAAABE0135000080BF0136000080BF0137000080BF070C03000000000000F0BF02250D0D039A9999999999C93F35070131000000000132000080BF0133000080BF0134000080BF0135000080BF0136CDCC4C3E0137ABAAAABE070E010000000082842E41020E90020D0A04000000000000E03F350701310000803F01320000803F01330000803F0134ABAAAA3E01350000003F0136ABAAAA3E0137000080BF070B05000000000000084002320D0C03555555555555E53F35070131ABAAAABE0132000000000133ABAAAA3E0134000080BF0135ABAAAABE0136ABAA2A3F013700000000070D0300000000000010C002200D0E04333333333333E33F35070131000000000132ABAAAABE0133000080BF0134000080BF0135ABAAAA3E01369A99193F01379A99193F070F040000000000001C4002260D1003000000000000E03F35070131ABAAAABE0132ABAAAABE0133000080BF01340000003F01350000003F0136000080BF0137000080BF0711020000000082842E41021A');
CREATE TABLE batch_search (
    batch INTEGER NOT NULL REFERENCES batches, player INTEGER NOT NULL,
    full_tree TEXT NOT NULL, by_ply BLOB, counters TEXT NOT NULL,
    moves INTEGER, nodes INTEGER, cutoffs INTEGER, first_move_cutoffs INTEGER, skipped_moves INTEGER,
    table_hits INTEGER, evaluations INTEGER, playouts INTEGER, depth_moves INTEGER, depth_sum INTEGER,
    log_nodes_sum INTEGER, node_overruns INTEGER, measured_moves INTEGER, estimated_moves INTEGER, visited INTEGER,
    PRIMARY KEY (batch, player)) WITHOUT ROWID;
INSERT INTO "batch_search" VALUES(1,0,'374',X'DC0036000000000000000000000000000000000000000001CCC901CD011201CCE401CCCF01CCEA01CC98017B01CCA1016B016C0155013501520000012000000108','{}',15,2055,214,90,932,0,1544,0,15,45,69771088,0,3,2,483);
INSERT INTO "batch_search" VALUES(1,1,'72',X'DC00340000000000000000000000000000000000000000012A012C012F01240129012901250125012B011B011B01200000011A0000010C','{}',14,492,60,14,247,0,354,0,14,28,49166121,0,2,0,86);
INSERT INTO "batch_search" VALUES(2,0,'72',X'DC002E0000000000000000000000000000000000000000012A01260129011A012200000128000001190000012700000114','{}',9,305,39,17,188,0,229,0,9,18,31440335,0,2,0,80);
INSERT INTO "batch_search" VALUES(2,1,'0',X'DC002C0000000000000000000000000000000000000000013501350135013500000135000001350000013500000135','{}',8,424,0,0,0,0,0,160,0,0,0,0,0,0,0);
INSERT INTO "batch_search" VALUES(3,0,'0',X'DC002400000000000000000000000000000000000000000125013201250120010E01260000011A','{}',7,234,33,16,151,0,175,0,7,14,24134335,0,0,0,0);
INSERT INTO "batch_search" VALUES(3,1,'0',X'DC002200000000000000000000000000000000000000000135013501350135013500000135','{}',6,318,0,0,0,0,0,120,0,0,0,0,0,0,0);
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
INSERT INTO "batches" VALUES(1,1,0,2,2,2,2,X'84F9ABBEEF50434A',-3309320290054758707,1,0,0,0,0,1,0,0,0,0,1,49,15,194702,2055,14,49713,492,X'FEF9BD36FEF9BD36',0,0);
INSERT INTO "batches" VALUES(2,2,0,2,2,2,2,X'021D73B6CB09A880',-5829608393610384148,1,0,0,0,0,1,0,0,0,0,1,37,9,39522,305,8,105357,424,X'FEF9BD36FEF9BD36',0,0);
INSERT INTO "batches" VALUES(3,2,2,4,2,2,2,X'659CFD5C8647FF6D',6371471707870735669,1,0,0,0,0,1,0,0,0,0,1,33,7,22647,234,6,21466,318,X'C242DA03C242DA03',0,0);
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
INSERT INTO "current_batches" VALUES(0,1,2,3,2);
CREATE TABLE current_matches (
    round INTEGER, board INTEGER, first INTEGER NOT NULL, second INTEGER, first_game INTEGER NOT NULL,
    end_game INTEGER NOT NULL, PRIMARY KEY (round, board)) WITHOUT ROWID;
CREATE TABLE current_move_names (code BLOB PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "current_move_names" VALUES(X'00','1');
INSERT INTO "current_move_names" VALUES(X'01','2');
INSERT INTO "current_move_names" VALUES(X'02','3');
INSERT INTO "current_move_names" VALUES(X'03','4');
INSERT INTO "current_move_names" VALUES(X'04','5');
INSERT INTO "current_move_names" VALUES(X'05','6');
INSERT INTO "current_move_names" VALUES(X'06','7');
CREATE TABLE current_pairs (
    a INTEGER, b INTEGER, game_limit INTEGER NOT NULL, stop INTEGER NOT NULL, PRIMARY KEY (a, b)) WITHOUT ROWID;
INSERT INTO "current_pairs" VALUES(0,1,4,0);
CREATE TABLE current_players (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "current_players" VALUES(0,'alphabeta:depth=2');
INSERT INTO "current_players" VALUES(1,'mcts:playouts=20');
CREATE TABLE executions (run INTEGER PRIMARY KEY REFERENCES runs, info TEXT NOT NULL);
INSERT INTO "executions" VALUES(1,'{"games_played":2,"games_reused":0,"incidents":[],"machine":"Intel(R) Xeon(R) Processor @ 2.00GHz, 2 cores, AVX2","ranks":1,"seconds":0.003945921,"threads":1,"version":"1.0.0","watched_files":["lib/taikai/ais/libsearch.so"],"seal":"598070c537015d3c"}');
INSERT INTO "executions" VALUES(2,'{"games_played":4,"games_reused":0,"incidents":[],"machine":"Intel(R) Xeon(R) Processor @ 2.00GHz, 2 cores, AVX2","ranks":1,"seconds":0.008296943,"threads":1,"version":"1.0.0","watched_files":["lib/taikai/ais/libmontecarlo.so","lib/taikai/ais/libsearch.so"],"seal":"3908a28e0a2f6299"}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, epoch INTEGER NOT NULL, key TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
    a TEXT NOT NULL, b TEXT NOT NULL, UNIQUE (epoch, key));
INSERT INTO "matches" VALUES(1,0,'0cfa06aa60450482e4bbae674323c0b0',1,'tuned','start');
INSERT INTO "matches" VALUES(2,0,'c6db980850529c0dcc0b4efc7e617f4f',2,'alphabeta:depth=2','mcts:playouts=20');
CREATE TABLE run_outcomes (
    run INTEGER PRIMARY KEY REFERENCES runs, verdict TEXT NOT NULL, games INTEGER NOT NULL, complete INTEGER NOT NULL);
INSERT INTO "run_outcomes" VALUES(1,'These games cannot tell tuned and start apart: tuned scored 100.0% in 2 games, which is at least -233.8 Elo (with 95% confidence).',2,1);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    epoch INTEGER NOT NULL, info TEXT NOT NULL);
INSERT INTO "runs" VALUES(1,'2026-12-29T23:03:44Z',0,'{"anchor":"start","cells":42,"config":"name: cup\ngame: connect4\nformat: round-robin\ngames: 2\nseed: 1\nopenings: auto\nkeep_games: 2\nrecord: moves\nanchor: start\nplayers:\n  - {name: tuned, ai: alphabeta, params: {depth: 3}}\n  - {name: start, ai: alphabeta, params: {depth: 2}}\n","config_directory":"/tmp/cup","game":"connect4","games_per_pair":2,"gauntlet":false,"name":"cup","opening_count":1000000000000,"opening_supply":{"distinct":0.0,"kind":"fresh","lines":0},"openings":"10 or more random plies, never repeated","players":[{"ai":"alphabeta","digest":"f70a09e96d9a4d0d97fc33d9df2e12ec","excluded":null,"kind":"search","name":"tuned","node_limit":null,"reproducible":true},{"ai":"alphabeta","digest":"0f910091446004df1a0217eaa39a4579","excluded":null,"kind":"search","name":"start","node_limit":null,"reproducible":true}],"record":"moves","seed":1,"sprt":null,"warnings":[]}');
INSERT INTO "runs" VALUES(2,'2026-12-29T23:03:44Z',0,'{"anchor":null,"cells":42,"config":"name: cup\ngame: connect4\nformat: round-robin\ngames: 4\nseed: 1\nopenings: auto\nrecord: moves\nplayers:\n  - {name: \"alphabeta:depth=2\", ai: alphabeta, params: {depth: 2}}\n  - {name: \"mcts:playouts=20\", ai: mcts, params: {playouts: 20}}\n","config_directory":"/tmp/cup","game":"connect4","games_per_pair":4,"gauntlet":false,"name":"cup","opening_count":1000000000000,"opening_supply":{"distinct":0.0,"kind":"fresh","lines":0},"openings":"10 or more random plies, never repeated","players":[{"ai":"alphabeta","digest":"c96939c8b8bf5d81b2b54685cdc6cf16","excluded":null,"kind":"search","name":"alphabeta:depth=2","node_limit":null,"reproducible":true},{"ai":"mcts","digest":"06d33e8edf5d3b233b7ad97f69f02142","excluded":null,"kind":"search","name":"mcts:playouts=20","node_limit":null,"reproducible":true}],"record":"moves","seed":1,"sprt":null,"warnings":[]}');
CREATE TABLE tuning_steps (
    tuning INTEGER REFERENCES tunings, step INTEGER, lead INTEGER NOT NULL, forfeits INTEGER NOT NULL,
    checksum INTEGER NOT NULL, PRIMARY KEY (tuning, step)) WITHOUT ROWID;
INSERT INTO "tuning_steps" VALUES(1,0,0,0,-4490806717983431667);
INSERT INTO "tuning_steps" VALUES(1,1,0,0,2645843198635223839);
INSERT INTO "tuning_steps" VALUES(1,2,0,0,7256610842477575946);
INSERT INTO "tuning_steps" VALUES(1,3,2,0,4935991935190773050);
CREATE TABLE tunings (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')), key TEXT NOT NULL);
INSERT INTO "tunings" VALUES(1,'2026-12-29T23:03:44Z','9000d102c6f9b10a5f0e1d532173b931');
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
           coalesce(m.end_game, json_extract((SELECT info FROM runs ORDER BY id DESC LIMIT 1), '$.games_per_pair'),
                    2 * game_limit + 2) - game_limit AS games,
           sum(c.end_game - c.first_game) + coalesce(m.first_game, 0) AS played
    FROM current_pairs p JOIN current_players x ON x.number = p.a JOIN current_players y ON y.number = p.b
    JOIN counted_batches c ON c.a = x.name AND c.b = y.name
    LEFT JOIN current_matches m ON min(m.first, m.second) = p.a AND max(m.first, m.second) = p.b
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
