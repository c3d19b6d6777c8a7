PRAGMA application_id = 1414218057;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE batch_forfeits (
    batch INTEGER PRIMARY KEY REFERENCES batches, kind INTEGER NOT NULL, seat INTEGER NOT NULL,
    hang INTEGER NOT NULL, seed INTEGER NOT NULL, message TEXT NOT NULL, game BLOB NOT NULL);
INSERT INTO "batch_forfeits" VALUES(5,0,0,0,2866972834049367,'played move number 99, but the legal moves are b1 c1 b2 d2 b3 b4 a5 a6 b6 f6 a7 a8 e8 f8',X'14020413222B322C1D2A141A340D213906160C1231040A');
INSERT INTO "batch_forfeits" VALUES(8,0,1,0,2220606035787007,'played move number 99, but the legal moves are d2 a3 g3 g4 g5 g7 f8',X'15000413222B323314151D250D0512110900343B06072D35');
INSERT INTO "batch_forfeits" VALUES(9,0,0,0,200249144440184,'played move number 99, but the legal moves are d2 f3 g3 a4 c4 g4 g6',X'14020413222B32331219212C1D25201109312D2A0A2627');
INSERT INTO "batch_forfeits" VALUES(10,0,0,0,7259829694505134,'played move number 99, but the legal moves are b1 f1 b3 g3 h3 b4 c4 f4 b5 b6 e6 b8',X'14020413222A323114150C0338250E1E0407272B120A02');
INSERT INTO "batch_forfeits" VALUES(11,0,0,0,1439003241194156,'played move number 99, but the legal moves are f1 c2 h3 a4 f4 a6 c7',X'1402041A1415122C3435220C042A16212011311310083E');
CREATE TABLE batch_games (
    batch INTEGER PRIMARY KEY REFERENCES batches, checksum INTEGER NOT NULL, games BLOB NOT NULL);
INSERT INTO "batch_games" VALUES(1,2159550369913711191,X'3C020413222B32290B3B302C251E262A2D2E2F2116142031331209380C11103534031A3A3908191800173E283C3702363D0E061D3F0504010A0F151F070D273C020413222B323312110901102D251D1521350E003D160F1E14061734311A19020529201F082E262C27040A30360C18390B070D2F03282A3C3B373E3A383F');
INSERT INTO "batch_games" VALUES(2,9122208019919322583,X'3C000413222A3225262B151D16291A2E0B3B372C342D281F350F3D3C3A1E2711081918120A1033140C02093E2100170407390D0E05203130012F360338063F3C020413222A322915251A212031381D0B3A3B39120A3003262709001911333C14162D2B1E1F0D280106040217350C0E34053D0F362C183E2F3710083F2E07');
INSERT INTO "batch_games" VALUES(3,218351519374195213,X'3D02041A14151213160E2219070D062C18212011090C050A3408010203282A323A10402B29333B353139303C00383625261D1E0B2D1F2E3704173E2F273D0F3F3D00041A1415120A1918222A2B0D29251D1E2627021116170B323B040C090F072D35363F2C341F28372F203D1330050E033A383C2140080131063E392E330010');
INSERT INTO "batch_games" VALUES(4,-2666771915394052942,X'3C000413222A322D142112311A33201136150A182C0210341D163526083D0925303B1E380C2E0B05043A1701030F06282F0D3C191F29070E3E2B2700393F373C000413222A322115330A2B121D1A0C25311802191E3920293A171F0D262D0F1136352C3B0528100B2E0E343D382F0914072703003C01080430063E16373F');
INSERT INTO "batch_games" VALUES(5,-8635348785252645239,X'14020413222B322C1D2A141A340D213906160C1231040A');
INSERT INTO "batch_games" VALUES(6,3481700784944680379,X'3C010413222B323314150B39341D1E19313B0C0D2C290E3D3A26162D2A0617030A1A38111230270F02212809050108072E1020253C181F35363E3704002F3F');
INSERT INTO "batch_games" VALUES(7,559871087473771930,X'3D00041A1415120C0D0E060A1D2504161E072C130B0511220110081920020326290009181F270F342E352B2A3C2F363D3E2D3B17373F3128333921323A4030383C00041A1415120A092C2B22290C1D252D302E0011333A2F35180E3B083C010D130F062A3736323F2021103916261E02270734280319313D0B043E1705381F');
INSERT INTO "batch_games" VALUES(8,-1388648698503390194,X'15000413222B323314151D250D0512110900343B06072D35');
INSERT INTO "batch_games" VALUES(9,613505884471528431,X'14020413222B32331219212C1D25201109312D2A0A2627');
INSERT INTO "batch_games" VALUES(10,3300226323148181806,X'3E000413222A3229212B203014151A1912110B3A0D031D0E3139020108041617091028182C00382D2E2F0A0525260C40343C0F06353E3B071F27363F333D1E403714020413222A323114150C0338250E1E0407272B120A02');
INSERT INTO "batch_games" VALUES(11,-1575748294533776905,X'3900041A1415120A222A160D091702130C2506043200263105072C2130271038113335342E1E2D081F010F36373E1D0E19182F3F403A40284003403B1402041A1415122C3435220C042A16212011311310083E');
CREATE TABLE batch_search (
    batch INTEGER NOT NULL REFERENCES batches, player INTEGER NOT NULL,
    full_tree TEXT NOT NULL, by_ply BLOB, counters TEXT NOT NULL,
    moves INTEGER, nodes INTEGER, cutoffs INTEGER, first_move_cutoffs INTEGER, skipped_moves INTEGER,
    table_hits INTEGER, evaluations INTEGER, playouts INTEGER, depth_moves INTEGER, depth_sum INTEGER,
    log_nodes_sum INTEGER, node_overruns INTEGER, measured_moves INTEGER, estimated_moves INTEGER, visited INTEGER,
    PRIMARY KEY (batch, player)) WITHOUT ROWID;
INSERT INTO "batch_search" VALUES(1,1,'246',X'DC00780000000000000000011301140131011E013C011A013301120123011F0139012B0120012A014B013E011C012B0167013B013D013901300126013A011601140142012D012B0156013B0167012401510145012A01300125013A012E0127011E0119011A012901100111010C010C011301080108010601030102','{}',56,2270,241,96,1667,0,1860,0,56,111,194227881,0,8,5,273);
INSERT INTO "batch_search" VALUES(2,1,'18f',X'DC00780000000000000000011D01130117012401230122011A012D01260137014301300135011F0125011A01220129012501220117012E011F0124011801160130013F0122011E012D012E013201480131013A0152013D013F011C0124012801120120010F011B010E0116010E010B010F010B0107010401030102','{}',56,1930,237,127,1644,0,1522,0,56,111,187139706,0,6,4,190);
INSERT INTO "batch_search" VALUES(3,1,'172',X'DC007A00000000000000000110011701250121011901250127013101160120011E0110011B011F012A01250161012C013A011F01290118012201220126012501390000013A0110012C011601270118011E011E01260110012401180124011F0117010F01090115000001170114010F010A0112010B0108010401050102','{}',55,1619,232,154,1794,0,1222,0,55,109,176124163,0,6,1,162);
INSERT INTO "batch_search" VALUES(8,0,'92',X'DC002A00000000000000000113000001290000013C000001320000012C000001150000010E000001490000013F','{}',9,385,61,31,327,0,294,0,9,18,32565742,0,2,2,82);
INSERT INTO "batch_search" VALUES(9,0,'1a',X'DC00280000000000000000000001140000013800000138000001480000011C000001290000012300000135','{}',8,361,53,33,379,0,280,0,8,16,29894519,0,1,0,20);
INSERT INTO "batch_search" VALUES(10,0,'160',X'DC00760000000000000000011D0112011C011D0126011F0120011D0127011A012C0125014401230132011C013F0000016B000001560000012F000001520000012700000148000001430000012D0000012D000001150000012000000000000001270000010F0000011E00000108000001150000010B00000104','{}',35,1395,196,95,1381,0,1091,0,35,70,122674268,0,4,1,175);
INSERT INTO "batch_search" VALUES(11,0,'e6',X'DC00720000000000000000011001190118011F01300115013901230116012301420121012E0125011701180128000001330000012C00000120000001140000012A000001320000014A0000014000000130000001520000011F0000012400000118000001190000010B000001090000010700000103','{}',35,1236,173,105,1072,0,943,0,35,70,118514290,0,4,1,158);
CREATE TABLE batches (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, first_game INTEGER NOT NULL,
    end_game INTEGER NOT NULL, kept INTEGER NOT NULL, first_points INTEGER NOT NULL, last_points INTEGER NOT NULL,
    fingerprints BLOB, checksum INTEGER NOT NULL,
    ab_first_wins INTEGER, ab_draws INTEGER, ab_second_wins INTEGER,
    ba_first_wins INTEGER, ba_draws INTEGER, ba_second_wins INTEGER,
    pairs_0 INTEGER, pairs_1 INTEGER, pairs_2 INTEGER, pairs_3 INTEGER, pairs_4 INTEGER, plies INTEGER,
    a_timed_moves INTEGER, a_nanoseconds INTEGER, a_timed_nodes INTEGER,
    b_timed_moves INTEGER, b_nanoseconds INTEGER, b_timed_nodes INTEGER);
INSERT INTO "batches" VALUES(1,1,0,2,2,0,2,X'6DCF2A929980B309',-57067879829308690,0,0,1,0,0,1,0,0,1,0,0,120,56,2193,0,56,154465,2270);
INSERT INTO "batches" VALUES(2,1,2,4,2,2,2,X'77FA110887E186D6',7976141352850106827,1,0,0,0,0,1,0,0,0,0,1,120,56,1742,0,56,125239,1930);
INSERT INTO "batches" VALUES(3,1,4,6,2,0,0,X'9DFB9067899FBAE1',-7527003431141327052,0,0,1,1,0,0,1,0,0,0,0,122,57,2004,0,55,93689,1619);
INSERT INTO "batches" VALUES(4,2,2,4,2,2,0,X'0DC1A774E11E4BDE',1515619406084294415,1,0,0,1,0,0,0,0,1,0,0,120,56,1833,0,56,5708,0);
INSERT INTO "batches" VALUES(5,2,1,2,1,2,2,X'E4EBE985',-8666864350159811475,0,0,0,0,0,1,0,0,0,0,0,20,8,381260,0,8,409441,0);
INSERT INTO "batches" VALUES(6,2,0,1,1,1,1,X'A08439DA',4950698091166337321,0,1,0,0,0,0,0,0,0,0,0,60,28,1325542,0,28,1354941,0);
INSERT INTO "batches" VALUES(7,2,4,6,2,2,0,X'101874C7690C84B5',-2571381763166420996,1,0,0,1,0,0,0,0,1,0,0,121,56,2774,0,56,2801458,0);
INSERT INTO "batches" VALUES(8,3,0,1,1,2,2,X'BA3B3A1B',-1865505049847430895,1,0,0,0,0,0,0,0,0,0,0,21,9,39890,385,8,386054,0);
INSERT INTO "batches" VALUES(9,3,1,2,1,2,2,X'5E3D6A7E',3930932068478339633,0,0,0,0,0,1,0,0,0,0,0,20,8,36898,361,8,434057,0);
INSERT INTO "batches" VALUES(10,3,2,4,2,2,2,X'2A9B9902BB47DFEF',-847745021948257405,1,0,0,0,0,1,0,0,0,0,1,82,35,91190,1395,37,2041520,0);
INSERT INTO "batches" VALUES(11,3,4,6,2,2,2,X'FBCF15882751C09F',-4747416300273325467,1,0,0,0,0,1,0,0,0,0,1,77,35,84919,1236,30,1804874,0);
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
INSERT INTO "current_batches" VALUES(0,1,0,1,2);
INSERT INTO "current_batches" VALUES(0,1,2,2,2);
INSERT INTO "current_batches" VALUES(0,1,4,3,2);
INSERT INTO "current_batches" VALUES(0,2,0,6,1);
INSERT INTO "current_batches" VALUES(0,2,1,5,1);
INSERT INTO "current_batches" VALUES(0,2,2,4,2);
INSERT INTO "current_batches" VALUES(0,2,4,7,2);
INSERT INTO "current_batches" VALUES(1,2,0,8,1);
INSERT INTO "current_batches" VALUES(1,2,1,9,1);
INSERT INTO "current_batches" VALUES(1,2,2,10,2);
INSERT INTO "current_batches" VALUES(1,2,4,11,2);
CREATE TABLE current_move_names (code BLOB PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "current_move_names" VALUES(X'00','a1');
INSERT INTO "current_move_names" VALUES(X'01','b1');
INSERT INTO "current_move_names" VALUES(X'02','c1');
INSERT INTO "current_move_names" VALUES(X'03','d1');
INSERT INTO "current_move_names" VALUES(X'04','e1');
INSERT INTO "current_move_names" VALUES(X'05','f1');
INSERT INTO "current_move_names" VALUES(X'06','g1');
INSERT INTO "current_move_names" VALUES(X'07','h1');
INSERT INTO "current_move_names" VALUES(X'08','a2');
INSERT INTO "current_move_names" VALUES(X'09','b2');
INSERT INTO "current_move_names" VALUES(X'0A','c2');
INSERT INTO "current_move_names" VALUES(X'0B','d2');
INSERT INTO "current_move_names" VALUES(X'0C','e2');
INSERT INTO "current_move_names" VALUES(X'0D','f2');
INSERT INTO "current_move_names" VALUES(X'0E','g2');
INSERT INTO "current_move_names" VALUES(X'0F','h2');
INSERT INTO "current_move_names" VALUES(X'10','a3');
INSERT INTO "current_move_names" VALUES(X'11','b3');
INSERT INTO "current_move_names" VALUES(X'12','c3');
INSERT INTO "current_move_names" VALUES(X'13','d3');
INSERT INTO "current_move_names" VALUES(X'14','e3');
INSERT INTO "current_move_names" VALUES(X'15','f3');
INSERT INTO "current_move_names" VALUES(X'16','g3');
INSERT INTO "current_move_names" VALUES(X'17','h3');
INSERT INTO "current_move_names" VALUES(X'18','a4');
INSERT INTO "current_move_names" VALUES(X'19','b4');
INSERT INTO "current_move_names" VALUES(X'1A','c4');
INSERT INTO "current_move_names" VALUES(X'1B','d4');
INSERT INTO "current_move_names" VALUES(X'1C','e4');
INSERT INTO "current_move_names" VALUES(X'1D','f4');
INSERT INTO "current_move_names" VALUES(X'1E','g4');
INSERT INTO "current_move_names" VALUES(X'1F','h4');
INSERT INTO "current_move_names" VALUES(X'20','a5');
INSERT INTO "current_move_names" VALUES(X'21','b5');
INSERT INTO "current_move_names" VALUES(X'22','c5');
INSERT INTO "current_move_names" VALUES(X'23','d5');
INSERT INTO "current_move_names" VALUES(X'24','e5');
INSERT INTO "current_move_names" VALUES(X'25','f5');
INSERT INTO "current_move_names" VALUES(X'26','g5');
INSERT INTO "current_move_names" VALUES(X'27','h5');
INSERT INTO "current_move_names" VALUES(X'28','a6');
INSERT INTO "current_move_names" VALUES(X'29','b6');
INSERT INTO "current_move_names" VALUES(X'2A','c6');
INSERT INTO "current_move_names" VALUES(X'2B','d6');
INSERT INTO "current_move_names" VALUES(X'2C','e6');
INSERT INTO "current_move_names" VALUES(X'2D','f6');
INSERT INTO "current_move_names" VALUES(X'2E','g6');
INSERT INTO "current_move_names" VALUES(X'2F','h6');
INSERT INTO "current_move_names" VALUES(X'30','a7');
INSERT INTO "current_move_names" VALUES(X'31','b7');
INSERT INTO "current_move_names" VALUES(X'32','c7');
INSERT INTO "current_move_names" VALUES(X'33','d7');
INSERT INTO "current_move_names" VALUES(X'34','e7');
INSERT INTO "current_move_names" VALUES(X'35','f7');
INSERT INTO "current_move_names" VALUES(X'36','g7');
INSERT INTO "current_move_names" VALUES(X'37','h7');
INSERT INTO "current_move_names" VALUES(X'38','a8');
INSERT INTO "current_move_names" VALUES(X'39','b8');
INSERT INTO "current_move_names" VALUES(X'3A','c8');
INSERT INTO "current_move_names" VALUES(X'3B','d8');
INSERT INTO "current_move_names" VALUES(X'3C','e8');
INSERT INTO "current_move_names" VALUES(X'3D','f8');
INSERT INTO "current_move_names" VALUES(X'3E','g8');
INSERT INTO "current_move_names" VALUES(X'3F','h8');
INSERT INTO "current_move_names" VALUES(X'40','pass');
CREATE TABLE current_pairs (
    a INTEGER, b INTEGER, game_limit INTEGER NOT NULL, stop INTEGER NOT NULL, PRIMARY KEY (a, b)) WITHOUT ROWID;
INSERT INTO "current_pairs" VALUES(0,1,6,0);
INSERT INTO "current_pairs" VALUES(0,2,6,0);
INSERT INTO "current_pairs" VALUES(1,2,6,0);
CREATE TABLE current_players (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
INSERT INTO "current_players" VALUES(0,'random');
INSERT INTO "current_players" VALUES(1,'alphabeta:depth=2,eval=discs');
INSERT INTO "current_players" VALUES(2,'faulty:how=illegal,one_in=3,from_ply=20');
CREATE TABLE executions (run INTEGER PRIMARY KEY REFERENCES runs, info TEXT NOT NULL);
INSERT INTO "executions" VALUES(1,'{"games_played":18,"games_reused":0,"incidents":[],"machine":"AMD EPYC, 2 cores, AVX2","ranks":1,"seconds":0.05109367,"threads":1,"version":"1.0.0","watched_files":["lib/faulty/libfaulty.so","lib/taikai/ais/librandom.so","lib/taikai/ais/libsearch.so"]}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, epoch INTEGER NOT NULL, key TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
    a TEXT NOT NULL, b TEXT NOT NULL, UNIQUE (epoch, key));
INSERT INTO "matches" VALUES(1,0,'4efb7d8945596b05762dfb18c4298336',1,'random','alphabeta:depth=2,eval=discs');
INSERT INTO "matches" VALUES(2,0,'d535e0a43006b4001cc9543cb463f650',1,'random','faulty:how=illegal,one_in=3,from_ply=20');
INSERT INTO "matches" VALUES(3,0,'8d29310d3da971b3256cf9bc668adc0e',1,'alphabeta:depth=2,eval=discs','faulty:how=illegal,one_in=3,from_ply=20');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    epoch INTEGER NOT NULL, info TEXT NOT NULL);
INSERT INTO "runs" VALUES(1,'2026-12-25T08:39:03Z',0,'{"anchor":null,"cells":64,"config":"name: cup\ngame: othello\nformat: round-robin\ngames: 6\nseed: 1\nopenings: {random_plies: 4}\nplugin_paths: [lib/faulty]\nplayers:\n  - {name: random, ai: random}\n  - {name: \"alphabeta:depth=2,eval=discs\", ai: alphabeta, params: {depth: 2, eval: discs}}\n  - {name: \"faulty:how=illegal,one_in=3,from_ply=20\", ai: faulty, params: {how: illegal, one_in: 3, from_ply: 20}}\n","config_directory":"/cup","game":"othello","games_per_pair":6,"gauntlet":false,"name":"cup","opening_count":11703240,"openings":"4 random plies","paired":true,"players":[{"ai":"random","digest":"cd2ddccdc5300ea3b3fb7fdb57e0b227","excluded":null,"kind":"random","name":"random","node_limit":null,"reproducible":true},{"ai":"alphabeta","digest":"17b36452c1681c2f21eba5f4c2cc8748","excluded":null,"kind":"search","name":"alphabeta:depth=2,eval=discs","node_limit":null,"reproducible":true},{"ai":"faulty","digest":"88d03f471a154425b6b2ae2fc58aad19","excluded":null,"kind":"rule","name":"faulty:how=illegal,one_in=3,from_ply=20","node_limit":null,"reproducible":true}],"seed":1,"sprt":null,"warnings":[]}');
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
CREATE VIEW standings AS
SELECT player, sum(w + d + l) AS games, sum(w) AS wins, sum(d) AS draws, sum(l) AS losses,
       sum(w + d / 2.0) / sum(w + d + l) AS score
FROM (SELECT first AS player, first_wins AS w, draws AS d, second_wins AS l FROM pairings
      UNION ALL SELECT second, second_wins, draws, first_wins FROM pairings)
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
board (size) AS (SELECT json_extract(info, '$.cells') + 1 FROM runs ORDER BY id DESC LIMIT 1),
packed (batch, game_index, last_index, at) AS (
    SELECT id, first_game, first_game + shown - 1, 1 FROM counted_batches WHERE shown > 0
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
    WHERE first_game + shown < end_game)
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
CROSS JOIN byte_values opening ON opening.code = substr(bytes, 3, 1);
COMMIT;
